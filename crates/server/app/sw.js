const BUILD = {"id":"161f00bd94db7992","files":["assets/AccountScreen-CAVBiML6.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-BA9bxYU4.js","assets/BlockButton-CXztJsKd.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-C2Qc6Q53.js","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-k5eLo5Ea.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-kRQzsz9n.js","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-Dh2urTdr.js","assets/CopyField-BbsQT-In.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-CiKjVP2A.js","assets/EndgamesScreen-BZQdLp9K.js","assets/Exercise-B9JeQlK-.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-ChT-SuLc.js","assets/GamesScreen-DO19hoMx.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-DqN__xDU.js","assets/InviteDialog-B-G_15qE.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-CRNT4sC-.js","assets/LearnScreen-BstfL1UB.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-Cdse62Oq.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-BBZb5R8z.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-CDqrmiHC.js","assets/Notice-B7I11I5e.css","assets/Notice-C9pW6Ll0.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-DrP4xN7q.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpeningsScreen-DrhD0NgQ.js","assets/OpponentCard-7ZGayQ8L.js","assets/OpponentCard-C44Yy9Gf.css","assets/OutOfReach-8R-A_-_7.js","assets/OutOfReach-BwN_Gw1D.css","assets/Page-CB36-UFl.css","assets/Page-CBM67hhq.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-DICi5zIh.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-r6_e0fnt.js","assets/Pulse-Cg-X1g5U.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-DwOELx9J.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-DX0nSCam.js","assets/Refusal-AzdS7Hxa.js","assets/Refusal-CsI6qDJw.css","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-CWNab9rT.js","assets/RowLink-CW3N8f1I.css","assets/RowLink-rWWsKyy6.js","assets/RulesDialog-CZHjoT3T.js","assets/RulesInForce-BuZ8c-nM.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-YLnLAlmS.js","assets/SameScreenClock-c6MM0x2-.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-D-ZawAzY.js","assets/Section-Cz8GAdP2.js","assets/Section-eYlhHkGn.css","assets/Segmented-DbOalg38.css","assets/Segmented-lzYf1ExJ.js","assets/SettingsDialog-9ciDwIwH.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-Bo9gHEck.js","assets/ShareGame-B_FsdRnw.js","assets/ShareResult-BltFuylJ.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-DR5aAqJK.js","assets/Standings-D7__meJR.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-po6qmBGg.js","assets/TextField-Cdq9Oa4m.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-DNuzSnAR.js","assets/Today-C5kFC6xR.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-CdVZoMve.js","assets/UnfinishedGames-B0arKhoV.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-ugP03T43.js","assets/analyses-Ck9JDvFc.js","assets/arrow-right-D34YlNSW.js","assets/chosen-rules-DVwbt9X5.js","assets/circle-check-lu2tk3nP.js","assets/clone-CE_ctjfo.js","assets/cloud-off-tQA_IO2j.js","assets/coming-back-C7kML2Jr.js","assets/copy-BXaHPItr.js","assets/course-D2NJTdmt.js","assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-CN0WTmET.js","assets/drills-B4rj6eUq.js","assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-B8jZVmPD.js","assets/engine_bg-j5P_g8hW.wasm","assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js","assets/eye-DEurHY_g.js","assets/eye-off-s7NJDKTt.js","assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js","assets/facts-VTZSAN38.js","assets/failures-C4b6NS0K.js","assets/fair-play.svelte-R3LmAH-R.js","assets/faults-CQan4n1Q.js","assets/finished-games-BFAh_f7A.js","assets/flame-o3jhKgP4.js","assets/folder-open-DW4XqZsB.js","assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js","assets/globe-Iq_3gNKq.js","assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js","assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js","assets/index-BxNabl0t.css","assets/index-Dbl_p7MC.js","assets/inviting-BiGClWhZ.js","assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js","assets/keep-asking-DXUed2xe.js","assets/link-UHw3LHG4.js","assets/minus-DOdU7lhR.js","assets/mistakes-Detwp1la.js","assets/my-games.svelte-DXValIWG.js","assets/pause-6mQ6bbV3.js","assets/pgn-D0YCVh8Q.js","assets/picture-BCsRH3Qc.js","assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js","assets/player-CCSDxy2j.js","assets/profile-address-CSCUixN_.js","assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js","assets/puzzles-Bs0iqoSe.js","assets/question-VB1-_f63.js","assets/recall-wins-B2AohxOq.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-Dq4g_-vY.js","assets/result-Cu9W3Kp_.js","assets/retry-B3yzYffH.css","assets/retry.svelte-CRFrTSJA.js","assets/reviewer-fIzRs-vr.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CcgrjPOM.js","assets/rules-in-words-CSCNanoy.js","assets/rules_bg-C7aKroGq.wasm","assets/save-file-ZXLMDOKn.js","assets/session-PlyG14TY.js","assets/sliders-horizontal-CtD41bMh.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-CndjELC-.js","assets/swords-imHyCq3c.js","assets/sync.svelte-CAX2YXGS.js","assets/sync.svelte-DXvOhdk0.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-BlW3SIjf.js","assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js","assets/trash-DYDlj4dy.js","assets/unfinished-BXw1CEWw.js","assets/unsent-moves.svelte-JhMG_yzd.js","assets/users-D2_MbF5f.js","assets/verdicts-Bb-G_YLH.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-C0esfIPR.js","assets/watch.svelte-DoixaV01.js","assets/wording-DDQ-Fawg.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js"],"fa":["assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js"],"fr":["assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js"],"pl":["assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js"],"pt":["assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js"],"tr":["assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js"],"zh":["assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js"]}};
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

