const BUILD = {"id":"0167c9e95f3a15e1","files":["assets/AccountScreen-CUHdUME0.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-D2pOsjGn.js","assets/BlockButton-B5foIPxe.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-DhqdL0Zz.js","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-hxt2YmG9.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-T15Ab5gK.js","assets/ClockFace-3xyWZV_d.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-DRk8EFaa.js","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-BJrIsPjH.js","assets/EndgamesScreen-IernNdjZ.js","assets/Exercise-B64Y52Nl.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-CTpD9P5x.js","assets/GamesScreen-BFfdPsnl.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-Wx4miJNW.js","assets/InviteDialog-j1iLvZR4.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-BUx3K50v.js","assets/LearnScreen-BkWa9fDt.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CwkinirQ.css","assets/MoveFlow-DFl_24Mr.js","assets/NewGameScreen-CWzVHsgG.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-BoQ9xFoC.js","assets/Notice-B7I11I5e.css","assets/Notice-CG_tHpVV.js","assets/OnlineScreen-C2AdREUc.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpeningsScreen-DZDyZuaT.js","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-CYq2FDw6.js","assets/OutOfReach-BQI8XubT.js","assets/OutOfReach-BwN_Gw1D.css","assets/Page-BrR8mHU3.js","assets/Page-CB36-UFl.css","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-jjtLElI1.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-Q0CtlRUa.js","assets/Pulse-BDsmhs3M.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-BZoIq7AV.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-Bc_51Bhp.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-C5UE0ste.js","assets/Refusal-CsI6qDJw.css","assets/ReviewScreen-B4PO6wV7.js","assets/ReviewScreen-CBBnBBWb.css","assets/RowLink-BBSyTjkx.js","assets/RowLink-CW3N8f1I.css","assets/RulesDialog-KnY5oFvg.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesInForce-DgwSIaPM.js","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-BjiwcmGG.js","assets/SameScreenClock-DuAD3KwZ.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-Z3fY9xux.js","assets/Section-CVFzk7Ll.js","assets/Section-eYlhHkGn.css","assets/Segmented-DbOalg38.css","assets/Segmented-DlKfONmW.js","assets/SettingsDialog-Bo3wSik6.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BheQOxkc.js","assets/ShareGame-E84FgdPI.js","assets/ShareResult-DWRXm3ha.css","assets/ShareResult-Df8hb9SP.js","assets/SideChoice-CmX37-Lh.css","assets/SideChoice-CsvgU4cq.js","assets/Standings-DNSVWqSV.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DS0BhLVC.js","assets/TextField-1xulGzK2.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-eY6Kar2F.js","assets/Today-C72rVKL1.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-C4E99XL2.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-fcLsy1V_.js","assets/WinList-BsPwmrW-.css","assets/WinList-CuHs5TYA.js","assets/analyses-BBWj2W0t.js","assets/arrow-right-CR3Vxzl5.js","assets/chosen-rules-BGKFiwOn.js","assets/circle-check-dJXmGqSp.js","assets/clone-DPXart78.js","assets/cloud-off-CZ_Q_gGw.js","assets/coming-back-B_05a1NJ.js","assets/copy-DLEexTp_.js","assets/course-Co3hb9nW.js","assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-B7JWXLnd.js","assets/drills-CmxaLoSY.js","assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-B8nulVkQ.js","assets/engine_bg-C4cRvyVx.wasm","assets/es-first-DiaL-tW-.js","assets/es-later-BWgXc6e1.js","assets/eye-__EJElb7.js","assets/eye-off-Bj16hRr9.js","assets/fa-first-BZTPCpqv.js","assets/fa-later-CKDnxO_4.js","assets/facts-Bro_1Dne.js","assets/failures-CTCYa52F.js","assets/fair-play.svelte-C98l0wbO.js","assets/faults-rDm1LytP.js","assets/finished-games-C_lDSoaN.js","assets/flame-98ceYZ8z.js","assets/folder-open-B-vJbOsm.js","assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js","assets/globe-BKfiJl5e.js","assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js","assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js","assets/index-C2vpT_nL.css","assets/index-CIxoFT9H.js","assets/inviting-DoySSQo2.js","assets/it-first-NGIWYsCB.js","assets/it-later-BGqSVZBH.js","assets/keep-asking-DXUed2xe.js","assets/link-PoTgxLTi.js","assets/minus-D_aAJ3VS.js","assets/mistakes-BzYJ4Rhn.js","assets/my-games.svelte-BYg8D4HJ.js","assets/pause-CxmgO65u.js","assets/pgn-DoQQAJ8R.js","assets/picture-BQjDyrJB.js","assets/pl-first-BMYCr54W.js","assets/pl-later-DPNKaeL-.js","assets/player-BPZlHuna.js","assets/profile-address-D2KHtdmT.js","assets/pt-first-DTxG8rGu.js","assets/pt-later-sOx8LESU.js","assets/puzzles-Bs0iqoSe.js","assets/question-BhASaHaM.js","assets/recall-wins-BT_K_izR.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-Cf1WR8nU.js","assets/result-RzONsynb.js","assets/retry-B3yzYffH.css","assets/retry.svelte-fgughFky.js","assets/reviewer-Vb1-YPva.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-D57YqbCJ.js","assets/rules-in-words-CUiMD3t9.js","assets/rules_bg-DHDoo3WI.wasm","assets/save-file-ZXLMDOKn.js","assets/session-CFs1-uX3.js","assets/sliders-horizontal-DfTFkxnt.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-BMSvwmRd.js","assets/swords-C6uhoPUD.js","assets/sync.svelte-DAKq-2Xf.js","assets/sync.svelte-DIpeAl12.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-D4vJXvnI.js","assets/tr-first-DcpBuEGw.js","assets/tr-later-C79UTe7w.js","assets/trash-D_U9HgUf.js","assets/unfinished-Czf-70Ig.js","assets/unsent-moves.svelte-Bm2E9BxE.js","assets/users-Db2LUtn8.js","assets/verdicts-Bf8Snl6y.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-C7DJnx8D.js","assets/watch.svelte-FxbqK9r3.js","assets/wording-CmWhLbkW.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-CK5ChpVP.js","assets/zh-later-Ca-3kJlV.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DiaL-tW-.js","assets/es-later-BWgXc6e1.js"],"fa":["assets/fa-first-BZTPCpqv.js","assets/fa-later-CKDnxO_4.js"],"fr":["assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-NGIWYsCB.js","assets/it-later-BGqSVZBH.js"],"pl":["assets/pl-first-BMYCr54W.js","assets/pl-later-DPNKaeL-.js"],"pt":["assets/pt-first-DTxG8rGu.js","assets/pt-later-sOx8LESU.js"],"tr":["assets/tr-first-DcpBuEGw.js","assets/tr-later-C79UTe7w.js"],"zh":["assets/zh-first-CK5ChpVP.js","assets/zh-later-Ca-3kJlV.js"]}};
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

