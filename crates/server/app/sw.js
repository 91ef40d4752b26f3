const BUILD = {"id":"6eeefb4fbe7c7310","files":["assets/AccountScreen-D9jPshuh.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-CCElBrbZ.js","assets/BlockButton-BK10IrI5.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-CCHoMzjR.js","assets/ChoiceCard-CSVglBPm.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-BUqB3KnF.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockFace-CmStPjod.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-DS5L2BIH.js","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-DfKHp2-k.js","assets/EndgamesScreen-J-b59zKJ.js","assets/Exercise-DPJ8MY5y.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-FK-kjEHC.js","assets/GamesScreen-D1WEZF7H.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-C36xXg4f.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-CMSzbeFj.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-CkZ8ut3Y.js","assets/LearnScreen-COh7oIJK.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CwkinirQ.css","assets/MoveFlow-OS1KlKqV.js","assets/NewGameScreen-a1-k8RYp.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-C9-yRMmd.js","assets/Notice-B7I11I5e.css","assets/Notice-BBTm0lgm.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-DSt-YOnm.js","assets/OpeningsScreen-Be68Cihq.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-CFUpkf1o.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-s329Xsgw.js","assets/Page-Bgk6nRi0.js","assets/Page-CB36-UFl.css","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-D8tKqVcw.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-C7yrsgy9.js","assets/Pulse-BRw0J5X2.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-Dyfb8HsB.css","assets/PuzzlesScreen-zx2Zxeqp.js","assets/RanksScreen-Bcra2-I0.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-CsI6qDJw.css","assets/Refusal-KuSp9Pqe.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-DUK8VKXt.js","assets/RowLink-CW3N8f1I.css","assets/RowLink-ZIf2GQ5C.js","assets/RulesDialog--tGunomp.js","assets/RulesInForce-BF8KHOfB.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-DtC5o3ze.js","assets/SameScreenClock-q6zdZ8IM.js","assets/SavedRow-Bi2zgyzZ.js","assets/SavedRow-ByvpjGYw.css","assets/Section-DOj7lN30.js","assets/Section-eYlhHkGn.css","assets/Segmented-BrLE31vs.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-Cw39uv49.js","assets/SettingsDialog-D8YFFIEx.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-C1TZtqL_.js","assets/ShareGame-DhDBZBdd.js","assets/ShareResult-DIgPCpkp.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-C2NzFp5M.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-CZnCGhzV.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-Bzn-r4Iv.js","assets/StorageCaution-C-EQYP3G.css","assets/TextField-Djg0WKOC.css","assets/TextField-DxWpgMbO.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-DIBC2r_T.js","assets/Today-Cxcj2xOK.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-CScdYzOH.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-wOHimpm-.js","assets/WinList-BsPwmrW-.css","assets/WinList-Cyc8ek9L.js","assets/analyses-C_YLQE1r.js","assets/arrow-right-DADyJzoD.js","assets/chosen-rules-Dtn-h__h.js","assets/circle-check-BTkAIeNF.js","assets/clone-BzeARwh1.js","assets/cloud-off-BgQuwgi6.js","assets/coming-back-BLVF-Q_p.js","assets/copy-vJX2Cnhh.js","assets/course-DkzNtfAZ.js","assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-CMCTj6RC.js","assets/drills-B3w3wdFp.js","assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-Cw8PW5ma.js","assets/engine_bg-j5P_g8hW.wasm","assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js","assets/eye-C3UJwwzp.js","assets/eye-off-B9I_m9if.js","assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js","assets/facts-CnNiHhfz.js","assets/failures-CfOuS_TI.js","assets/fair-play.svelte-CFLbAe5-.js","assets/faults-BHZ4ukC3.js","assets/finished-games-BrlHME0e.js","assets/flame-DrWDXKEm.js","assets/folder-open-coaX7B7V.js","assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js","assets/globe-DLP4Sqfe.js","assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js","assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js","assets/index-Bq2SxE1X.js","assets/index-bRG0mGTG.css","assets/inviting-DiXw4wz_.js","assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js","assets/keep-asking-DXUed2xe.js","assets/link-6AZ1mKAh.js","assets/minus-ouL101Nr.js","assets/mistakes-BBBg-jrd.js","assets/my-games.svelte-D44-2wYw.js","assets/pause-M8_NAVMT.js","assets/pgn-CarQB98m.js","assets/picture-Ddozw_Dd.js","assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js","assets/player-CT6NKnB6.js","assets/profile-address-HHrWDFeM.js","assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js","assets/puzzles-Bs0iqoSe.js","assets/question-BipZQVGO.js","assets/recall-wins--KzCiXGX.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-BVpzdbuy.js","assets/result-BmkxBJnk.js","assets/retry-B3yzYffH.css","assets/retry.svelte-Bjq9bNmc.js","assets/reviewer-CnJzV9KB.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-BWFiLLoI.js","assets/rules-in-words-CmFNHmKK.js","assets/rules_bg-C7aKroGq.wasm","assets/save-file-ZXLMDOKn.js","assets/session-D9pdLmbH.js","assets/sliders-horizontal-CWgeiK1O.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-B-vxK6Ff.js","assets/swords-DATBu0MG.js","assets/sync.svelte-3aDYBvgb.js","assets/sync.svelte-_SIuupxn.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-BLN8YJp0.js","assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js","assets/trash-DXs_3Dnh.js","assets/unfinished-BcjBAYx9.js","assets/unsent-moves.svelte-BZcI7OO8.js","assets/users-CK5oDp-H.js","assets/verdicts-DqtqVW5I.css","assets/verdicts-dFpDxkr9.js","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-AbjUkpNp.js","assets/watch.svelte-B5zLirMY.js","assets/wording-DvF1h0H3.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-C-96bEYv.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-sYgZARqY.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DJ5Lyscs.js","assets/es-later-95PtYWiF.js"],"fa":["assets/fa-first-DbVhgVbg.js","assets/fa-later-CZ5pb1pe.js"],"fr":["assets/fr-first-436HArcr.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-Chu8Rabw.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-C3lLtGig.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-DRmlojLk.js","assets/it-later-wF8PBBzo.js"],"pl":["assets/pl-first-P2SE_mp9.js","assets/pl-later-DEoJBup_.js"],"pt":["assets/pt-first-B-CsLUq8.js","assets/pt-later-CBDMLSPg.js"],"tr":["assets/tr-first-Bycus1kV.js","assets/tr-later-BV4BoNnn.js"],"zh":["assets/zh-first-BIdeKUcU.js","assets/zh-later-DbFfhCyK.js"]}};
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

