const BUILD = {"id":"a3d2aaaf4da69984","files":["assets/AccountScreen-D-v6nSQS.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-BsPVJSdM.js","assets/BlockButton-CC4CirTH.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-BnMrIXi9.js","assets/ChoiceCard-CB48D7-0.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-BEEy-r5-.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockFace-BJCOW1mP.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-C8qs3WXs.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-Cl4HQK3u.js","assets/EndgamesScreen-CNaOE07f.js","assets/Exercise-D6kcmK7D.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-pbPui5Ua.js","assets/GamesScreen-ChEexSlu.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-CNpt3Iaf.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-CvnmaIF9.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-Dx1qhIIB.js","assets/LearnScreen-DBjyamik.css","assets/LearnScreen-a8qV7b8p.js","assets/MoveFlow-Cb5e3jPz.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-Citi9G4a.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-25b8nqwQ.js","assets/Notice-AHXMtKXa.js","assets/Notice-B7I11I5e.css","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-dFXq7BSY.js","assets/OpeningsScreen-7tM08p5Z.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-Cl6dy7NE.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-kE6zcqxQ.js","assets/Page-CB36-UFl.css","assets/Page-DuB9H360.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-s8Q-Fugh.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-Cnna7cDs.js","assets/Pulse-CrjjCKrG.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-DREngrrg.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-DSW0yp5c.js","assets/Refusal-BnFVS71f.js","assets/Refusal-CsI6qDJw.css","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-CIqFCJ23.js","assets/RowLink-BCKFixOD.js","assets/RowLink-CW3N8f1I.css","assets/RulesDialog-Bzney9pq.js","assets/RulesInForce-BoEC3-wB.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-Dn4z0QWO.js","assets/SameScreenClock-Ch6Z2lbz.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-C7mB6-p4.js","assets/Section-A7aSUpq6.js","assets/Section-eYlhHkGn.css","assets/Segmented-DbOalg38.css","assets/Segmented-Ir65GKcA.js","assets/SettingsDialog-BffiBEAJ.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CKF4KKQq.js","assets/ShareGame-BvIO0UYX.js","assets/ShareResult-D5pfDLWp.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-C5XbV1wT.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-C6oesyty.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-hMMKXGnX.js","assets/TextField-BSa3Isj7.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-DIHxwVER.js","assets/Today-ButgsEYa.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BiuVcTwP.js","assets/TournamentsScreen-BtyCLprI.css","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-DbaqeO58.js","assets/WinList-BsPwmrW-.css","assets/WinList-CHINNfoW.js","assets/analyses-TvVgAGmf.js","assets/arrow-right-DchzzjhV.js","assets/chosen-rules-CMLh1X0b.js","assets/circle-check-BLsBRthe.js","assets/clone-BF2argeq.js","assets/cloud-off-CHeZyJNL.js","assets/coming-back-DRde-LxV.js","assets/copy-DKIRt55W.js","assets/course-C62w5nBF.js","assets/de-first-B59eQMJN.js","assets/de-later-BdMpKIC1.js","assets/digest-B3GJhr4J.js","assets/download-Ux-qfmKJ.js","assets/drills-B5jqAUoQ.js","assets/en-first-DYoYHepT.js","assets/en-later-BpMqDKI7.js","assets/endgames.svelte-CI1SrNrM.js","assets/engine_bg-Cv9_5hE_.wasm","assets/es-first-D7K8fbuG.js","assets/es-later-pSfqoYhN.js","assets/eye-Cs3fxxsn.js","assets/eye-off-Cz5YXH7T.js","assets/fa-first-f3kFBT-O.js","assets/fa-later-BC4RlvpD.js","assets/facts-DRLASOfd.js","assets/failures-BkrJcvHF.js","assets/fair-play.svelte-BNgyOhBN.js","assets/faults-C1Dl4Lhu.js","assets/finished-games-C0H5AqPL.js","assets/flame-CQ_Ywb1y.js","assets/folder-open-DpqD6TIj.js","assets/fr-first-BtcP_Tt2.js","assets/fr-later-CNAq6S4-.js","assets/globe-Dd7ab2Jd.js","assets/hi-first-BtAVoYmX.js","assets/hi-later-C_YknVgc.js","assets/hu-first-mMiDfzYL.js","assets/hu-later-B1wEW52F.js","assets/index-9okpZYom.js","assets/index-ph3MsJvQ.css","assets/inviting-BlYmLpj-.js","assets/it-first-CLQwnlc0.js","assets/it-later-DKjQILg3.js","assets/keep-asking-DXUed2xe.js","assets/link-CeJVjbi5.js","assets/minus-Djb6IsFa.js","assets/mistakes-BcxAapjd.js","assets/my-games.svelte-eyaMoSRB.js","assets/pause-AL5lniu0.js","assets/pgn-LINV3APy.js","assets/picture-ePecjgow.js","assets/pl-first-dyJbmmGa.js","assets/pl-later-VxsHZbyA.js","assets/player-B3spzEwr.js","assets/profile-address-B8R7RQzH.js","assets/pt-first-DRVzsW3E.js","assets/pt-later-BzpFTetA.js","assets/puzzles-Bs0iqoSe.js","assets/question-DQcpASZy.js","assets/recall-wins-CnlrIZ6J.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-C7yZctd8.js","assets/result-CZcmSJyE.js","assets/retry-B3yzYffH.css","assets/retry.svelte-CC23OOel.js","assets/reviewer-C0bBm-Mw.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-0KOu3rmi.js","assets/rules-in-words-CrveWLxr.js","assets/rules_bg-Cppnf-U-.wasm","assets/save-file-ZXLMDOKn.js","assets/session-DB9HCRrT.js","assets/sliders-horizontal-MPPInlum.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte--HZDiX5r.js","assets/swords-CFIouxAr.js","assets/sync.svelte-4nzo_j9_.js","assets/sync.svelte-CiquhZ0c.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-B5eq4vwI.js","assets/tr-first-DZFpwCBA.js","assets/tr-later-CYDNjk4D.js","assets/trash-DdoQQFdd.js","assets/unfinished-BnjACwBy.js","assets/unsent-moves.svelte-C8CwpDSU.js","assets/users-Bht-G2PA.js","assets/verdicts-DqtqVW5I.css","assets/verdicts-MVg1MS7y.js","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-C7aGeroD.js","assets/watch.svelte-CZ2_d2yx.js","assets/wording-RbCyRb74.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BDHmz4GT.js","assets/zh-later-BBF6TlSW.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-DYoYHepT.js","assets/en-later-BpMqDKI7.js"],"de":["assets/de-first-B59eQMJN.js","assets/de-later-BdMpKIC1.js"],"es":["assets/es-first-D7K8fbuG.js","assets/es-later-pSfqoYhN.js"],"fa":["assets/fa-first-f3kFBT-O.js","assets/fa-later-BC4RlvpD.js"],"fr":["assets/fr-first-BtcP_Tt2.js","assets/fr-later-CNAq6S4-.js"],"hi":["assets/hi-first-BtAVoYmX.js","assets/hi-later-C_YknVgc.js"],"hu":["assets/hu-first-mMiDfzYL.js","assets/hu-later-B1wEW52F.js"],"it":["assets/it-first-CLQwnlc0.js","assets/it-later-DKjQILg3.js"],"pl":["assets/pl-first-dyJbmmGa.js","assets/pl-later-VxsHZbyA.js"],"pt":["assets/pt-first-DRVzsW3E.js","assets/pt-later-BzpFTetA.js"],"tr":["assets/tr-first-DZFpwCBA.js","assets/tr-later-CYDNjk4D.js"],"zh":["assets/zh-first-BDHmz4GT.js","assets/zh-later-BBF6TlSW.js"]}};
const SCOPE = self.registration.scope;
// Several copies of the app may live on one origin.
const PREFIX = `merels ${SCOPE} `;
const CACHE = PREFIX + BUILD.id;
// Some hosts redirect `index.html` to its folder, and a redirected answer cannot serve a navigation.
const addressOf = (file) => file === "index.html" ? SCOPE : SCOPE + file;
/** Of the languages it takes the browser's, and those that an earlier build had. */
async function fillCache() {
	const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
	const held = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
	const isWanted = (tag) => navigator.languages.some((own) => own.split("-")[0] === tag) || held.flat().some(({ url }) => url.startsWith(`${SCOPE}assets/${tag}-first-`));
	const unwanted = Object.entries(BUILD.words).flatMap(([tag, files]) => isWanted(tag) ? [] : files);
	await keep(BUILD.files.filter((file) => !unwanted.includes(file)));
}
async function keepLanguage(tag) {
	const files = BUILD.words[tag] ?? [];
	const held = await Promise.all(files.map(cached));
	await keep(files.filter((_, index) => !held[index]));
}
const cached = (file) => caches.match(addressOf(file), {
	cacheName: CACHE,
	ignoreVary: true
});
async function keep(files) {
	const cache = await caches.open(CACHE);
	await cache.addAll(files.map(
		// A file in `assets/` has its hash in its name, so the browser's own copy is good.
		(file) => new Request(addressOf(file), { cache: file.startsWith("assets/") ? "default" : "no-cache" })
	));
}
async function takeOver() {
	const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
	await Promise.all(stale.map((name) => caches.delete(name)));
	await self.clients.claim();
}
async function answer(request, file) {
	return await cached(file) ?? fetch(request);
}
/** Another tab may be in the middle of a game, and needs its own build's files. */
async function activateIfAlone(asker) {
	const windows = await self.clients.matchAll({
		type: "window",
		includeUncontrolled: true
	});
	if (windows.filter(({ url }) => url.startsWith(SCOPE)).length <= 1) await self.skipWaiting();
	else asker?.postMessage("other-tabs");
}
self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
	if (event.data === "activate") event.waitUntil(activateIfAlone(event.source));
	else event.waitUntil(keepLanguage(event.data.language));
});
self.addEventListener("fetch", (event) => {
	const { origin, pathname } = new URL(event.request.url);
	const address = origin + pathname;
	if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
	const file = address.slice(SCOPE.length) || "index.html";
	if (BUILD.files.includes(file)) event.respondWith(answer(event.request, file));
});

