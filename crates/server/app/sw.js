const BUILD = {"id":"b80f69d48d711e4b","files":["assets/AccountScreen-DH2rUogV.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-DPZNokw1.js","assets/AnalysisScreen-DchSuNv_.css","assets/BlockButton-O20ol9hg.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-BfLPHInr.js","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-DhKUh2R-.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-Dqf-5kXL.js","assets/ClockFace-C0kkSLi2.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-DpH4I2uD.js","assets/DrillHeading-7BCL1uZM.js","assets/DrillHeading-BE4vcnur.css","assets/EndgamesScreen-lqBSKQY0.js","assets/Exercise-Bivf2VyL.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-Br2mLCTH.js","assets/GamePicture-BtydXZON.css","assets/GamesScreen-cr0FSvpl.css","assets/GamesScreen-g2rdrBmM.js","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-wQkgaa7s.js","assets/InviteDialog-CsZcOXwG.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-Balt7Af2.js","assets/LearnScreen-B_HuryPl.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CP88slKr.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-_f8fkn1O.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-CkccdS1P.js","assets/Notice-B7I11I5e.css","assets/Notice-k7pCJwtE.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-D8Mif3oL.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpeningsScreen-FMwjl30S.js","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-CPmlB7H1.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-CJcHO23f.js","assets/Page-CB36-UFl.css","assets/Page-DNK4MQF4.js","assets/PracticeScreen-B7GILyf8.js","assets/PracticeScreen-BTKXNJ7E.css","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-Dbo67Igv.js","assets/Pulse-CQNvq2jn.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-BsyKhTYu.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CVQdfrJo.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-B7XW9mIY.js","assets/Refusal-CsI6qDJw.css","assets/ReviewScreen-BXzwRyzj.js","assets/ReviewScreen-CBBnBBWb.css","assets/RowLink-BcI8Qz1H.js","assets/RowLink-CW3N8f1I.css","assets/RulesDialog-D43i14UC.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesInForce-D0zkuL_S.js","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-Uyfq-m4J.js","assets/SameScreenClock-CfUDKXqJ.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-hifU-Imi.js","assets/Section-BbUFYE2Q.js","assets/Section-eYlhHkGn.css","assets/Segmented-Ce0ptP54.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-B8VAqDwR.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-D39e3CY3.js","assets/ShareGame-cuqenEkH.js","assets/ShareResult-CawvslHl.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-s2ApS3xY.js","assets/Standings-CYaFWpn2.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DUWMqEyL.js","assets/TextField-DI87P1tu.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-BbpTdyUQ.js","assets/Thumbnail-CsE3LC2j.css","assets/Today-CYpSCnZZ.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-oX94nqfD.js","assets/UnfinishedGames-Bq7CoSv6.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-D7yPAZ6A.js","assets/analyses-BfvacpvH.js","assets/arrow-right-BM8Kwo4Q.js","assets/chosen-rules-UvweKMOp.js","assets/circle-check-flRg_AJU.js","assets/clock-kA4kYmxp.js","assets/clone-DPkUis9E.js","assets/cloud-off-b6RJDSBX.js","assets/coming-back-oL6wgML7.js","assets/copy-DgXCpiVr.js","assets/course-BB6jpMyL.js","assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js","assets/digest-B3GJhr4J.js","assets/download-DnL9Wl37.js","assets/drills-CZ6WBtla.js","assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js","assets/endgames.svelte-DYd4RcGF.js","assets/engine_bg-mnMAs43L.wasm","assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js","assets/eye-DZgLN7f0.js","assets/eye-off-B4szIg6V.js","assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js","assets/facts-BJzJD5EY.js","assets/failures-BcNKEikJ.js","assets/fair-play.svelte-DV3opycd.js","assets/faults-DCS8Rb_n.js","assets/finished-games-BebYjZiF.js","assets/flame-J0027Wim.js","assets/folder-open-C-NwfpNM.js","assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js","assets/globe-DeRLA0ig.js","assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js","assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js","assets/index-DCw5k-Qi.js","assets/index-tsgWYXlm.css","assets/inviting-Bufbwgf6.js","assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js","assets/keep-asking-DXUed2xe.js","assets/link-CSfu8j0p.js","assets/minus-DxjZtLyp.js","assets/mistakes-OrjxftFc.js","assets/my-games.svelte-RJ7Ur_3_.js","assets/pause-DFFWHrVM.js","assets/pgn-CDiHeX5s.js","assets/picture-lSxnVARZ.js","assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js","assets/player-BxFBzYkP.js","assets/profile-address-Dw0lvZaj.js","assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js","assets/puzzles-Bs0iqoSe.js","assets/question-3i4TCGj2.js","assets/recall-wins-CLduDNz8.js","assets/records-cScqG-bC.js","assets/records_bg-BNQE79QH.wasm","assets/requests-CuPjp7pm.js","assets/result-BFY09RdL.js","assets/retry-B3yzYffH.css","assets/retry.svelte-Baj70N7o.js","assets/reviewer-CFFh8UbQ.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-qOX1GTO5.js","assets/rules-in-words-DXhuNEH3.js","assets/rules_bg-CNDZUWqX.wasm","assets/save-file-ZXLMDOKn.js","assets/session-Bo7dqxN3.js","assets/sliders-horizontal-H87Yx3Bi.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-CZDKt6Ws.js","assets/swords-BaH0viAl.js","assets/sync.svelte-DCbJm6Mt.js","assets/sync.svelte-Q9B-sLst.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-DUp1iNP5.js","assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js","assets/trash-B1XvW8Ei.js","assets/unfinished-CEz7gmw3.js","assets/unsent-moves.svelte-BKTAaSeA.js","assets/users-CDZkLRdC.js","assets/verdicts-COicIe8W.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-CYsrvMYd.js","assets/watch.svelte-DIQO4rpY.js","assets/wording-DTNA1av8.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js"],"de":["assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js"],"es":["assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js"],"fa":["assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js"],"fr":["assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js"],"hi":["assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js"],"hu":["assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js"],"it":["assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js"],"pl":["assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js"],"pt":["assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js"],"tr":["assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js"],"zh":["assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js"]}};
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

