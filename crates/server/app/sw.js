const BUILD = {"id":"f00d4e1f6f1a6cc2","files":["assets/AccountScreen-CUqvPyYM.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-f6NJYtFZ.js","assets/BlockButton-Dq7jyL1l.js","assets/BoardChoice-BIM1HDf3.js","assets/BoardChoice-BM8XSREd.css","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-_EJZDEiV.js","assets/ClockChoice-BBtPC3wY.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockFace-CsUeO1VD.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-BM3CY9Xo.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-DdpAq1_z.js","assets/EndgamesScreen-C4sGp4Sf.js","assets/Exercise-Ni3aPPsd.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-C5K2wGjI.js","assets/GamesScreen-D9D0M-Sb.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-Bho201hG.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-DZAvK6cj.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-CIVlq3mI.js","assets/LearnScreen-DBjyamik.css","assets/LearnScreen-DYqjsch-.js","assets/MoveFlow-Bj6s9O7l.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-Df1t-12l.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-CwnwGIqz.js","assets/Notice-B7I11I5e.css","assets/Notice-cKSbb9Vr.js","assets/OnlineScreen-BFVhOmaF.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OpeningsScreen-BU3dd7KB.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-DMH23uas.js","assets/OutOfReach-BjYuMaG9.js","assets/OutOfReach-BwN_Gw1D.css","assets/Page-CB36-UFl.css","assets/Page-Ytoe6r0l.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-C_HS8cm6.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-C7p041HN.js","assets/Pulse-BpALBooB.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-Dn6yo3Vb.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CEYSAmp-.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-CsI6qDJw.css","assets/Refusal-FsFCcUwB.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-DFvWWrqv.js","assets/RowLink-CK57nJAz.js","assets/RowLink-CW3N8f1I.css","assets/RulesDialog-CZLti5tm.js","assets/RulesInForce-C8l3VDUK.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-DG--gBrt.js","assets/SameScreenClock-DmFS2rhE.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-tTwHUZ1k.js","assets/Section-BiFC5VuQ.js","assets/Section-eYlhHkGn.css","assets/Segmented-Cqu8LBys.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-C58gmz_A.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-Bs3-O5jd.js","assets/ShareGame-BR-e_1CW.js","assets/ShareResult-Cw0ZzYE_.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-DXqBLTRD.js","assets/Standings-DOTK3mVP.css","assets/Standings-DrAKVcbA.js","assets/StorageCaution-Bo8dg9px.js","assets/StorageCaution-C-EQYP3G.css","assets/TextField-Cn0XyTBM.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-BYg0scZ9.js","assets/Thumbnail-CsE3LC2j.css","assets/Today-CSIw0Pij.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-DhNV_Ihh.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-D_aH0PCu.js","assets/WinList-BZ-mNqgU.js","assets/WinList-BsPwmrW-.css","assets/analyses-FUO4RHxl.js","assets/arrow-right-DOSMrK7I.js","assets/chosen-rules-DaAyxqXH.js","assets/circle-check-CzQaxtdK.js","assets/clone-DhyuNBYX.js","assets/cloud-off-By9Ah9FI.js","assets/coming-back-DmTE51Ji.js","assets/copy-4HeiAU3g.js","assets/course-CPKUblOd.js","assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-RY6yu9kM.js","assets/drills-CNLSnWH9.js","assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-fLww8qQT.js","assets/engine_bg-j5P_g8hW.wasm","assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js","assets/eye-KCh3qInE.js","assets/eye-off-BVPTPAU0.js","assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js","assets/facts-DBi-QMVP.js","assets/failures-DoN41udg.js","assets/fair-play.svelte-MJReySMm.js","assets/faults-B8rBN2H5.js","assets/finished-games-BkleSAaq.js","assets/flame-CEZmkWx8.js","assets/folder-open-CWIElzfE.js","assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js","assets/globe-BQZDKz_j.js","assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js","assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js","assets/index-C2vpT_nL.css","assets/index-UPdrE4qE.js","assets/inviting-C9S3tHWD.js","assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js","assets/keep-asking-DXUed2xe.js","assets/link-COqJ7Y2V.js","assets/minus-CvvTIjql.js","assets/mistakes-DDSJW85C.js","assets/my-games.svelte-W1lajeIP.js","assets/pause-0CnbEnB7.js","assets/pgn-DzPzu9Jp.js","assets/picture-CIGRNOY8.js","assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js","assets/player-DtEh5U0T.js","assets/profile-address-BX26wsLK.js","assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js","assets/puzzles-Bs0iqoSe.js","assets/question-DVb-rtxt.js","assets/recall-wins-DlRGoZKm.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-COLY2LE-.js","assets/result-C_hAeKfF.js","assets/retry-B3yzYffH.css","assets/retry.svelte-lJ0JeJIB.js","assets/reviewer-B5OW3EKe.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-BXCPrmep.js","assets/rules-in-words-C9hfwK5D.js","assets/rules_bg-C7aKroGq.wasm","assets/save-file-ZXLMDOKn.js","assets/session-DZRGLjDd.js","assets/sliders-horizontal-CGRoLAk4.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-CbiRsyCg.js","assets/swords-CseDvmec.js","assets/sync.svelte-DAKOGJOd.js","assets/sync.svelte-DG3j6fuz.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-_HJetyGa.js","assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js","assets/trash-C--wm852.js","assets/unfinished-CHJjRct2.js","assets/unsent-moves.svelte-DTADC3RM.js","assets/users-CKTX5rc0.js","assets/verdicts-CmuYxZOH.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte--XWBKH4v.js","assets/watch.svelte-MOt21ljE.js","assets/wording-BkKKLFrX.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js"],"fa":["assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js"],"fr":["assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js"],"pl":["assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js"],"pt":["assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js"],"tr":["assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js"],"zh":["assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js"]}};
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

