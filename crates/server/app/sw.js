const BUILD = {"id":"0fb705de4ff18b91","files":["assets/AccountScreen-BQtoSpYT.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-B3vyPq2y.js","assets/BlockButton-C4pN4jEW.js","assets/BoardChoice-BE9_6No_.js","assets/BoardChoice-BM8XSREd.css","assets/ChoiceCard-C2Xd1nKL.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-TnDxWLzj.js","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-DeehshFy.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-Y0iOVtQT.js","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-D0A_ZPgR.js","assets/EndgamesScreen-C0tH--Fk.js","assets/Exercise-CCrOffV-.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-DCHhx03k.js","assets/GamesScreen-cr0FSvpl.css","assets/GamesScreen-tnPlYVXw.js","assets/HelpScreen-CEKNKcYp.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-DUKUkXr5.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-Dm-jt14k.js","assets/LearnScreen-DBjyamik.css","assets/LearnScreen-HG2zi9sa.js","assets/MoveFlow-CEgx8O8c.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen--ikEqnKk.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-Bha9nymr.js","assets/Notice-B7I11I5e.css","assets/Notice-D5h55Kxb.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-Db1OFA4P.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpeningsScreen-Dg2d96Ob.js","assets/OpponentCard-Bhl9CBsy.js","assets/OpponentCard-C44Yy9Gf.css","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-CxhtkVCk.js","assets/Page-CB36-UFl.css","assets/Page-D770m4a1.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-DaEmzb_C.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-ROj3v_xY.js","assets/Pulse-BKq-Osv2.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-CUg9eAob.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-D7_IOY_c.js","assets/Refusal-CsI6qDJw.css","assets/Refusal-VZOTKDHS.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-FaaSvFBj.js","assets/RowLink-BvhbY5EO.js","assets/RowLink-CW3N8f1I.css","assets/RulesDialog-D9FWHYea.js","assets/RulesInForce-BD0XtuuL.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-D1wBcPrh.js","assets/SameScreenClock-DcKqiDcg.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-DzVyhZmd.js","assets/Section-eYlhHkGn.css","assets/Section-lipXKqyU.js","assets/Segmented-CWYNK2wG.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-CE7-HuLP.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BMehUWt4.js","assets/ShareDialog-BV3stBOX.css","assets/ShareGame-DBs7LIBZ.js","assets/ShareResult-DWRXm3ha.css","assets/ShareResult-NPJa3J3N.js","assets/SideChoice-BbP1KWk8.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-0ELl8fQ3.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-CjwTZUaH.js","assets/TextField-D-nAjIh5.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-CuLBQUsc.js","assets/Today-BCo_P8yE.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-DRX-Rrok.js","assets/UnfinishedGames-2UuwD6u8.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-DEEOBojM.js","assets/analyses-CWCVwfle.js","assets/arrow-right-B0H1qqLJ.js","assets/chosen-rules-CqLRvwbd.js","assets/circle-check-CWwm79on.js","assets/clone-DngAHsP6.js","assets/cloud-off-CL45hxdc.js","assets/coming-back-DyoPcUZe.js","assets/copy-DnD4frzE.js","assets/course-CoWQncir.js","assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-BrdxFA_j.js","assets/drills-j6pv1KN_.js","assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-CBHhmerX.js","assets/engine_bg-CAmXVk0w.wasm","assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js","assets/eye-DEWWG4_X.js","assets/eye-off-D-IGrbvE.js","assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js","assets/facts-qMpM-vMz.js","assets/failures-CZLhi4cj.js","assets/fair-play.svelte-D0Twdpw8.js","assets/faults-fMM9ybXO.js","assets/finished-games-1mTjqQvC.js","assets/flame-DNP0D-V6.js","assets/folder-open-sOTdXd4a.js","assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js","assets/globe-BzI1G4c2.js","assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js","assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js","assets/index-C2vpT_nL.css","assets/index-esb78F_R.js","assets/inviting-C7QRRtK9.js","assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js","assets/keep-asking-DXUed2xe.js","assets/link-EXUHY5WU.js","assets/minus-KG1wcCFU.js","assets/mistakes-CFq_xTtw.js","assets/my-games.svelte-CM17dv5H.js","assets/pause-C6Y1rRJj.js","assets/pgn-C4Knrn5N.js","assets/picture-gUoEn1la.js","assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js","assets/player-C3WNOgoe.js","assets/profile-address-eyNGvnL2.js","assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js","assets/puzzles-Bs0iqoSe.js","assets/question-pCZKtn0I.js","assets/recall-wins-DUZJhUS2.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-Dl1PV8DQ.js","assets/result-Ck32kDJb.js","assets/retry-B3yzYffH.css","assets/retry.svelte-DRncmTC2.js","assets/reviewer-qUcPMLpm.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-D2mExBV2.js","assets/rules-in-words-C_XLiXeD.js","assets/rules_bg-B4Ufy1Kr.wasm","assets/save-file-ZXLMDOKn.js","assets/session-CFjQW7U3.js","assets/sliders-horizontal-VDqOnSZg.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-CJx8gbFt.js","assets/swords-Ci_6w5Tl.js","assets/sync.svelte-CFoK6WrB.js","assets/sync.svelte-CVGa0it6.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-eJs8wXrD.js","assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js","assets/trash-ggNWfW5T.js","assets/unfinished-C0vkGwgC.js","assets/unsent-moves.svelte-ZHFayReJ.js","assets/users-xDRzU1jU.js","assets/verdicts-BBZiBT56.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-C-PSQMJp.js","assets/watch.svelte-D-se0EID.js","assets/wording-DA55PwI2.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js"],"fa":["assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js"],"fr":["assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js"],"pl":["assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js"],"pt":["assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js"],"tr":["assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js"],"zh":["assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js"]}};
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

