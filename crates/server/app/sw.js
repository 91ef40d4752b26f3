const BUILD = {"id":"1d968878d6a7275b","files":["assets/AccountScreen-AArL1d4Q.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-DScWddEx.js","assets/BlockButton-vykazopg.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-njYUNMtF.js","assets/ChoiceCard-D65Y9_b0.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-goQJd74g.js","assets/ClockFace-Btf2Qu9i.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-BGk6Q9BC.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-CY08f24C.js","assets/EndgamesScreen-CHMNPjtx.js","assets/Exercise-DeLvpfiO.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BkCo7oN_.js","assets/GamePicture-BtydXZON.css","assets/GamesScreen-BZ3cyK-5.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-D0UO6HZq.js","assets/InviteDialog-NNoR8euh.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-ChMpD5Ou.js","assets/LearnScreen-C4gbew7H.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-BrqntloS.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-DXE4IfeM.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-CBDb__7c.js","assets/Notice-B7I11I5e.css","assets/Notice-BB9vEiOU.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-ChQdyV8v.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpeningsScreen-DZlOH-K9.js","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-Ca9l1_Ux.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-Dz2MHkc_.js","assets/Page-CB36-UFl.css","assets/Page-CCIE1jQW.js","assets/PracticeScreen-BNp6RKFS.js","assets/PracticeScreen-BTKXNJ7E.css","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-Coom78lr.js","assets/Pulse-D5hpC0di.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-DsJC6oWL.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-I9tohSOL.js","assets/Refusal-CsI6qDJw.css","assets/Refusal-DYM4Sg5F.js","assets/ReviewScreen-B8zLb3nK.js","assets/ReviewScreen-CBBnBBWb.css","assets/RowLink-CW3N8f1I.css","assets/RowLink-jZl7HW13.js","assets/RulesDialog-MrCGW_9a.js","assets/RulesInForce-B2Z_7XV7.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BNd_ePrw.js","assets/RulesRow-BZN5gjr0.css","assets/SameScreenClock-Dv0sy3sP.js","assets/SavedRow-BD8APvSE.js","assets/SavedRow-ByvpjGYw.css","assets/Section-DswUdIUA.js","assets/Section-eYlhHkGn.css","assets/Segmented-BOainTIr.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-C3k_aHbv.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BzDw_Is7.js","assets/ShareGame-DLgPiUva.js","assets/ShareResult-DWRXm3ha.css","assets/ShareResult-rZB24M9s.js","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-CuFwhmtV.js","assets/Standings-CTZ9gU-M.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-C_B6aExZ.js","assets/TextField-D_vU5CMt.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-BuLuNbeh.js","assets/Thumbnail-CsE3LC2j.css","assets/Today-pwmzOMRK.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-DNiN9TY7.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-DYMtTl7b.js","assets/WinList-BsPwmrW-.css","assets/WinList-DqHAcKS8.js","assets/analyses-BThm5kD2.js","assets/arrow-right-CHAPoo16.js","assets/chosen-rules-sF1ZXBmG.js","assets/circle-check-CrzIV9U7.js","assets/clone-BwVZbZiL.js","assets/cloud-off-gH3_VthE.js","assets/coming-back-CxIj4iJp.js","assets/copy-Cdfu80lH.js","assets/course-Bn0Pfbnd.js","assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-axRamr0e.js","assets/drills-DbGf38rn.js","assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-xX_8ereG.js","assets/engine_bg-C4cRvyVx.wasm","assets/es-first-DiaL-tW-.js","assets/es-later-95PtYWiF.js","assets/eye-ZgOFaeGS.js","assets/eye-off-C359wmrv.js","assets/fa-first-BZTPCpqv.js","assets/fa-later-CZ5pb1pe.js","assets/facts-BCmpYcrm.js","assets/failures-CxjppFgY.js","assets/fair-play.svelte-wc2lD-Ai.js","assets/faults-Dzx1kkYa.js","assets/finished-games-DA4UIPaU.js","assets/flame-BLekJFMO.js","assets/folder-open-DuDxfUTG.js","assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js","assets/globe-gbsqIlJ8.js","assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js","assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js","assets/index-C2vpT_nL.css","assets/index-CrQBclB_.js","assets/inviting-CeNNEEfH.js","assets/it-first-NGIWYsCB.js","assets/it-later-wF8PBBzo.js","assets/keep-asking-DXUed2xe.js","assets/link-8rTtUTz8.js","assets/minus-BRJNcbO1.js","assets/mistakes-BGSHWC2S.js","assets/my-games.svelte-Cxp-UomB.js","assets/pause-Dd4YfYCI.js","assets/pgn-baChCe0g.js","assets/picture-B-l-yigc.js","assets/pl-first-BMYCr54W.js","assets/pl-later-DEoJBup_.js","assets/player-BCybscFQ.js","assets/profile-address-CgbXVDd7.js","assets/pt-first-DTxG8rGu.js","assets/pt-later-CBDMLSPg.js","assets/puzzles-Bs0iqoSe.js","assets/question-8U8lMSvB.js","assets/recall-wins-DcPoV5_z.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-D5AEYh4d.js","assets/result-CjQsxyxS.js","assets/retry-B3yzYffH.css","assets/retry.svelte-D5IFuMnS.js","assets/reviewer-DBt5Sp7Z.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CfrTD3qJ.js","assets/rules-in-words-DwKqRjdX.js","assets/rules_bg-DHDoo3WI.wasm","assets/save-file-ZXLMDOKn.js","assets/session-CB2LV1Y7.js","assets/sliders-horizontal-B620n2_O.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-iL6xxx60.js","assets/swords-DJCwuRNz.js","assets/sync.svelte-B70aVLmD.js","assets/sync.svelte-SFa1rxY8.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-CR1PHXgz.js","assets/tr-first-DcpBuEGw.js","assets/tr-later-BV4BoNnn.js","assets/trash-D2tgmpue.js","assets/unfinished-DjUyTrZ0.js","assets/unsent-moves.svelte--DSScMn8.js","assets/users-D0a6mKwJ.js","assets/verdicts-CfaC46mY.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-ChIVZcq_.js","assets/watch.svelte-DEwpOgwS.js","assets/wording-DXqeP90n.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-CK5ChpVP.js","assets/zh-later-DbFfhCyK.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DiaL-tW-.js","assets/es-later-95PtYWiF.js"],"fa":["assets/fa-first-BZTPCpqv.js","assets/fa-later-CZ5pb1pe.js"],"fr":["assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-NGIWYsCB.js","assets/it-later-wF8PBBzo.js"],"pl":["assets/pl-first-BMYCr54W.js","assets/pl-later-DEoJBup_.js"],"pt":["assets/pt-first-DTxG8rGu.js","assets/pt-later-CBDMLSPg.js"],"tr":["assets/tr-first-DcpBuEGw.js","assets/tr-later-BV4BoNnn.js"],"zh":["assets/zh-first-CK5ChpVP.js","assets/zh-later-DbFfhCyK.js"]}};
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

