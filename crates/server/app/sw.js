const BUILD = {"id":"794ea713960ab5ca","files":["assets/AccountScreen-Bdg9JpDl.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-B1qIEqib.js","assets/BlockButton-El9ZJ_f1.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-CAzBct7_.js","assets/ChoiceCard-DJTKuh04.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-EMZt2KD9.js","assets/ClockFace-DHLthlMd.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-Ad3HWlpS.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-DJzJpsjb.js","assets/EndgamesScreen-BmQI7hYJ.js","assets/Exercise-Cen3qDUY.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-B2B0eY8A.js","assets/GamePicture-BtydXZON.css","assets/GamesScreen-DzxUKdMB.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-B5jBX9me.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-CIvGreyY.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-vLNSVVom.js","assets/LearnScreen-D9s4zvWq.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CwkinirQ.css","assets/MoveFlow-kwICJuj_.js","assets/NewGameScreen-Cb8uH49V.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-CHz1PRFk.js","assets/Notice-4iwYbDlL.js","assets/Notice-B7I11I5e.css","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-DKWpioA4.js","assets/OpeningsScreen-C3gmZD2S.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-Dr21dHLE.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-nqsmKygp.js","assets/Page-CB36-UFl.css","assets/Page-DDoJEr2i.js","assets/PracticeScreen-9wzR-uKc.js","assets/PracticeScreen-BTKXNJ7E.css","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-DCVwbiJD.js","assets/Pulse-DGKVjkIc.css","assets/Pulse-F1SUPcq6.js","assets/PuzzlesScreen-CCLhMZHJ.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-MWHTqmLZ.js","assets/Refusal-CsI6qDJw.css","assets/Refusal-CsuSQk_M.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-Dg8WLmxU.js","assets/RowLink-CW3N8f1I.css","assets/RowLink-D4TpJa2Z.js","assets/RulesDialog-Drj4Y3yR.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesInForce-DrbZoj6f.js","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-D6ndSHmD.js","assets/SameScreenClock-DpM4lq1g.js","assets/SavedRow-B_KSpuoC.js","assets/SavedRow-ByvpjGYw.css","assets/Section-BXh8Tq0o.js","assets/Section-eYlhHkGn.css","assets/Segmented-DbOalg38.css","assets/Segmented-HmOClmh6.js","assets/SettingsDialog-D8YFFIEx.css","assets/SettingsDialog-_YRRz6AQ.js","assets/ShareDialog-BRC49snQ.js","assets/ShareDialog-BV3stBOX.css","assets/ShareGame-C1q5OjPS.js","assets/ShareResult-CY7_zHfc.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-ySIFJeEv.js","assets/Standings-B77xgigG.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-B51l8uLN.js","assets/StorageCaution-C-EQYP3G.css","assets/TextField-DM85wlyg.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-IzIWJQyL.js","assets/Today-DaohMApJ.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-CIsjc3Dp.js","assets/UnfinishedGames-BR-CzTYL.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-CCGubYmK.js","assets/analyses-BbDwoWKt.js","assets/arrow-right-C2PNs4RJ.js","assets/chosen-rules-Bzco_-Rl.js","assets/circle-check-_ojQWar2.js","assets/clone-TcmfKxDJ.js","assets/cloud-off-BY-YESR4.js","assets/coming-back-CGwsdKK9.js","assets/copy-BrYyNMrY.js","assets/course-ewnmmuDl.js","assets/de-first-B59eQMJN.js","assets/de-later-BdMpKIC1.js","assets/digest-B3GJhr4J.js","assets/download-BY5Fn-t6.js","assets/drills-NLHx-Kz9.js","assets/en-first-DYoYHepT.js","assets/en-later-BpMqDKI7.js","assets/endgames.svelte-jtDZMEzH.js","assets/engine_bg-DEHvnk3i.wasm","assets/es-first-D7K8fbuG.js","assets/es-later-pSfqoYhN.js","assets/eye-CHGCrji6.js","assets/eye-off-BswvBFDS.js","assets/fa-first-f3kFBT-O.js","assets/fa-later-BC4RlvpD.js","assets/facts-DSjJ9Uz0.js","assets/failures-tSZ6qAUV.js","assets/fair-play.svelte-BDY2gx3_.js","assets/faults-DbfvaLlO.js","assets/finished-games-DkN03Ijr.js","assets/flame-CdHo8K57.js","assets/folder-open-BoOoMzUd.js","assets/fr-first-BtcP_Tt2.js","assets/fr-later-CNAq6S4-.js","assets/globe-BUPYqsuu.js","assets/hi-first-BtAVoYmX.js","assets/hi-later-C_YknVgc.js","assets/hu-first-mMiDfzYL.js","assets/hu-later-B1wEW52F.js","assets/index-C2vpT_nL.css","assets/index-DAQ0WbLR.js","assets/inviting-LOEXXN2R.js","assets/it-first-CLQwnlc0.js","assets/it-later-DKjQILg3.js","assets/keep-asking-DXUed2xe.js","assets/link-QO6_MAkZ.js","assets/minus-CP24H41k.js","assets/mistakes-DclahbTz.js","assets/my-games.svelte-DoBmAxju.js","assets/pause-B3lXaNgn.js","assets/pgn-DNyGcmc-.js","assets/picture-Bu6U-Tvi.js","assets/pl-first-dyJbmmGa.js","assets/pl-later-VxsHZbyA.js","assets/player-V3KCaV8G.js","assets/profile-address-CF0Hlg77.js","assets/pt-first-DRVzsW3E.js","assets/pt-later-BzpFTetA.js","assets/puzzles-Bs0iqoSe.js","assets/question-52HXGQAU.js","assets/recall-wins-DyvIHack.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-DPxTC0LO.js","assets/result-Bg2UJD_o.js","assets/retry-B3yzYffH.css","assets/retry.svelte-9JGLCsSh.js","assets/reviewer-isyfyqT0.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-9Gq3BfZf.js","assets/rules-in-words-CDiG7_0H.js","assets/rules_bg-DHDoo3WI.wasm","assets/save-file-ZXLMDOKn.js","assets/session-jYI3L8vG.js","assets/sliders-horizontal-VK_QAnEv.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-BmOCKr8D.js","assets/swords-fzSFqpgk.js","assets/sync.svelte-DSj4HMVx.js","assets/sync.svelte-q6hSUoSo.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-CSCxe2Di.js","assets/tr-first-DZFpwCBA.js","assets/tr-later-CYDNjk4D.js","assets/trash-Bn1hhZeB.js","assets/unfinished-DTwijeuh.js","assets/unsent-moves.svelte-CxGeqYNT.js","assets/users-Div21LNP.js","assets/verdicts-Cn_B6Sql.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-0FMHesf_.js","assets/watch.svelte-3qQU9a0c.js","assets/wording-wiA9PdKG.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BDHmz4GT.js","assets/zh-later-BBF6TlSW.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-DYoYHepT.js","assets/en-later-BpMqDKI7.js"],"de":["assets/de-first-B59eQMJN.js","assets/de-later-BdMpKIC1.js"],"es":["assets/es-first-D7K8fbuG.js","assets/es-later-pSfqoYhN.js"],"fa":["assets/fa-first-f3kFBT-O.js","assets/fa-later-BC4RlvpD.js"],"fr":["assets/fr-first-BtcP_Tt2.js","assets/fr-later-CNAq6S4-.js"],"hi":["assets/hi-first-BtAVoYmX.js","assets/hi-later-C_YknVgc.js"],"hu":["assets/hu-first-mMiDfzYL.js","assets/hu-later-B1wEW52F.js"],"it":["assets/it-first-CLQwnlc0.js","assets/it-later-DKjQILg3.js"],"pl":["assets/pl-first-dyJbmmGa.js","assets/pl-later-VxsHZbyA.js"],"pt":["assets/pt-first-DRVzsW3E.js","assets/pt-later-BzpFTetA.js"],"tr":["assets/tr-first-DZFpwCBA.js","assets/tr-later-CYDNjk4D.js"],"zh":["assets/zh-first-BDHmz4GT.js","assets/zh-later-BBF6TlSW.js"]}};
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

