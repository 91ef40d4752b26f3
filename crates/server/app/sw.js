const BUILD = {"id":"f1d54e6aa052c087","files":["assets/AccountScreen-DVUrADaO.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-8DLE2sN-.css","assets/AnalysisScreen-_UgJ9CRx.js","assets/BlockButton-FjlbcH_2.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-BpEexLsT.js","assets/ChoiceCard-BWCKMvGq.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-DtSXXsSh.js","assets/ClockFace-B8e9APtj.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJOv_eSo.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-CSTXKI5S.js","assets/EndgamesScreen-DLcJcEO_.js","assets/Exercise-CCFRbEc4.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BeQm7-dq.js","assets/GamePicture-BtydXZON.css","assets/GamesScreen-DZRtMC2-.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-BiZsh-Vx.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-C1HZGzWo.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-jZFCXxMb.js","assets/LearnScreen-7_Zz18By.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CwkinirQ.css","assets/MoveFlow-DVvTHRM-.js","assets/NewGameScreen-ZSytWDMb.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-DVnITHgx.js","assets/Notice-B7I11I5e.css","assets/Notice-BAmFCL9k.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OnlineScreen-DB89ty8a.js","assets/OpeningsScreen-1M4dSQp7.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-1mfTDp7q.js","assets/OpponentCard-C44Yy9Gf.css","assets/OutOfReach-BRe1w45P.js","assets/OutOfReach-BwN_Gw1D.css","assets/Page-CB36-UFl.css","assets/Page-FrJGUvOK.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-sWUKKHMZ.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-Di4KB-Og.js","assets/Pulse-DGKVjkIc.css","assets/Pulse-MK8bdyu9.js","assets/PuzzlesScreen-Dcejw9-o.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CPii1JJt.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-BUOffsow.js","assets/Refusal-CsI6qDJw.css","assets/ReviewScreen-By91XHYB.js","assets/ReviewScreen-CBBnBBWb.css","assets/RowLink-CW3N8f1I.css","assets/RowLink-CYdxIfCC.js","assets/RulesDialog-D-chmZ-Y.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesInForce-XS3ok-w3.js","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-DM8iSRNy.js","assets/SameScreenClock-CM8oudAn.js","assets/SavedRow-ByvpjGYw.css","assets/SavedRow-C2Au8tZf.js","assets/Section-KPWssmT0.js","assets/Section-eYlhHkGn.css","assets/Segmented-C644maWa.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-D8YFFIEx.css","assets/SettingsDialog-kxP9KVYb.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CrBlqlUj.js","assets/ShareGame-aDJYZDT4.js","assets/ShareResult-Bwb_v8nu.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-BG8feLFO.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-BdhWdusQ.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-D-BHNHwj.js","assets/TextField-CL9wMg6O.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-BxFvts_B.js","assets/Thumbnail-CsE3LC2j.css","assets/Today-Ct57Jhxi.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-D8y0GYSq.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-MJ4Myovg.js","assets/WinList-BHUM2yHY.js","assets/WinList-BsPwmrW-.css","assets/analyses-DuXank1-.js","assets/arrow-right-NE5Ja1dT.js","assets/chosen-rules-DqADuTAd.js","assets/circle-check-BWE7XMPk.js","assets/clone-aDkqBkI9.js","assets/cloud-off-BVO220x9.js","assets/coming-back-DAsXNhmM.js","assets/copy-B1URdNB-.js","assets/course-45Y6jnrS.js","assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js","assets/digest-B3GJhr4J.js","assets/download-CALJecY7.js","assets/drills-D2zFCTW6.js","assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js","assets/endgames.svelte-LPj8Q25G.js","assets/engine_bg-BxjRN1F8.wasm","assets/es-first-DiaL-tW-.js","assets/es-later-BWgXc6e1.js","assets/eye-DStrTi1S.js","assets/eye-off-BHnOe425.js","assets/fa-first-BZTPCpqv.js","assets/fa-later-CKDnxO_4.js","assets/facts-9vBN2YMI.js","assets/failures-BA7EtWy4.js","assets/fair-play.svelte-Bk19dNE5.js","assets/faults-CEzRKIiq.js","assets/finished-games-Bteddbkj.js","assets/flame-CVRR9KmK.js","assets/folder-open-CHu1_G3W.js","assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js","assets/globe-koWqI74Q.js","assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js","assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js","assets/index-BDPOSIvc.js","assets/index-C2vpT_nL.css","assets/inviting-BB7b-qiD.js","assets/it-first-NGIWYsCB.js","assets/it-later-BGqSVZBH.js","assets/keep-asking-DXUed2xe.js","assets/link-DtkWwyRL.js","assets/minus-Jd_x3zgn.js","assets/mistakes-Bf8WcmyI.js","assets/my-games.svelte-DlQy7fVU.js","assets/pause-Cpvxz6hJ.js","assets/pgn-CXtDVTPt.js","assets/picture-DTMCvQHN.js","assets/pl-first-BMYCr54W.js","assets/pl-later-DPNKaeL-.js","assets/player-BJvwDGfI.js","assets/profile-address-B6p16Mt9.js","assets/pt-first-DTxG8rGu.js","assets/pt-later-sOx8LESU.js","assets/puzzles-Bs0iqoSe.js","assets/question-B9AIxvuB.js","assets/recall-wins-F79RpMxU.js","assets/records-BsN7cHVO.js","assets/records_bg-BYhIxCyj.wasm","assets/requests-CEveoL8l.js","assets/result-CfuKQ8Jh.js","assets/retry-B3yzYffH.css","assets/retry.svelte-8aQ6SBhr.js","assets/reviewer-D26XQ1Iw.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-_9Hz6iSV.js","assets/rules-in-words-DFjdkU6V.js","assets/rules_bg-DHDoo3WI.wasm","assets/save-file-ZXLMDOKn.js","assets/session-BN1bavUC.js","assets/sliders-horizontal-DZUoZDbF.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-Dj2m20s4.js","assets/swords-DngA4_E7.js","assets/sync.svelte-CQwSSacl.js","assets/sync.svelte-DGqZXwna.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-BuF7WmYy.js","assets/tr-first-DcpBuEGw.js","assets/tr-later-C79UTe7w.js","assets/trash-Dy_wKvnN.js","assets/unfinished-D8g07gxV.js","assets/unsent-moves.svelte-C75m59wT.js","assets/users-BjcsJbVR.js","assets/verdicts-DqtqVW5I.css","assets/verdicts-vMFG5I8P.js","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-DFUofhlx.js","assets/watch.svelte-K75FBpAB.js","assets/wording-I0y0WxR3.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-CK5ChpVP.js","assets/zh-later-Ca-3kJlV.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CoYZOuuZ.js","assets/en-later-D3ZrEH4V.js"],"de":["assets/de-first-TgiBLyX1.js","assets/de-later-21f4oedb.js"],"es":["assets/es-first-DiaL-tW-.js","assets/es-later-BWgXc6e1.js"],"fa":["assets/fa-first-BZTPCpqv.js","assets/fa-later-CKDnxO_4.js"],"fr":["assets/fr-first-DbvDdHAw.js","assets/fr-later-Blh2kL4r.js"],"hi":["assets/hi-first-CBd_uxYK.js","assets/hi-later-DXUClHrP.js"],"hu":["assets/hu-first-BDQOToTP.js","assets/hu-later-qufcxSt0.js"],"it":["assets/it-first-NGIWYsCB.js","assets/it-later-BGqSVZBH.js"],"pl":["assets/pl-first-BMYCr54W.js","assets/pl-later-DPNKaeL-.js"],"pt":["assets/pt-first-DTxG8rGu.js","assets/pt-later-sOx8LESU.js"],"tr":["assets/tr-first-DcpBuEGw.js","assets/tr-later-C79UTe7w.js"],"zh":["assets/zh-first-CK5ChpVP.js","assets/zh-later-Ca-3kJlV.js"]}};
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

