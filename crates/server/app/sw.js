const BUILD = {"id":"f5e75cf5abb93c1c","files":["assets/AccountScreen-DXKOVNhD.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-D5HaCMSY.js","assets/AnalysisScreen-DchSuNv_.css","assets/BlockButton-B0Y5lfOP.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-CPn19bdJ.js","assets/ChoiceCard-DFc3J4a9.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C4KyJ4L8.js","assets/ClockChoice-C_RUgu4C.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-In2LrjY3.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-ClRrzXoJ.js","assets/DrillHeading-A4zh1_FO.js","assets/DrillHeading-BE4vcnur.css","assets/EndgamesScreen-Cnth0eGL.js","assets/Exercise-B2o8ytYw.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-CRiy9VxP.js","assets/GamesScreen-DB0X-j2G.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-irHFg2IY.js","assets/InviteDialog-IqraZEr6.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-Bvyza_6_.js","assets/LearnScreen-B5b-WM5D.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-Bi-yCaZz.js","assets/MoveFlow-CwkinirQ.css","assets/NewGameScreen-DcA92XWk.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-C8hcQwba.js","assets/Notice-B7I11I5e.css","assets/Notice-B9BI8piW.js","assets/OnlineScreen-Brg3Ag44.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OpeningsScreen-B0R3lkkq.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-5_eYX1j6.js","assets/OpponentCard-C44Yy9Gf.css","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-CIpxQkOj.js","assets/Page-CB36-UFl.css","assets/Page-HWa4yK6z.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-ECgJwUQZ.js","assets/ProfileScreen-Bj5dhwDn.css","assets/ProfileScreen-CcL8rjI5.js","assets/Pulse-Bm7cs8Ob.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-DIh6eS-U.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-BKXRLEvN.js","assets/RanksScreen-CxMhC2QL.css","assets/Refusal-CsI6qDJw.css","assets/Refusal-Dwll9Q2l.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-Co-DVeSs.js","assets/RowLink-CW3N8f1I.css","assets/RowLink-D4WUDhCF.js","assets/RulesDialog-BLRcZ3VM.js","assets/RulesInForce-Bg2L6VGw.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-Bhn1i-G-.js","assets/SameScreenClock-Cqwy2PBK.js","assets/SavedRow-BBu8zVxy.js","assets/SavedRow-ByvpjGYw.css","assets/Section-eYlhHkGn.css","assets/Section-oBd8LP9i.js","assets/Segmented-DbOalg38.css","assets/Segmented-H6sBruKV.js","assets/SettingsDialog-D8YFFIEx.css","assets/SettingsDialog-dH__OW-L.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-HR36ujiv.js","assets/ShareGame-DlmGdxOP.js","assets/ShareResult-CcIYmxKg.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-1sUPBVSj.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-B6JMWuT6.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-Dwf4AGAI.js","assets/TextField-8oHNbJqp.js","assets/TextField-Djg0WKOC.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-RercFbPg.js","assets/Today-D63G2mQh.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BtyCLprI.css","assets/TournamentsScreen-DQXGgP5f.js","assets/UnfinishedGames-B33AooDY.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-k0IdrxJL.js","assets/analyses-BmNTM5r0.js","assets/arrow-right-OF72Z0pf.js","assets/chosen-rules-CRXas8BW.js","assets/circle-check-0uJt-X2D.js","assets/clock-kA4kYmxp.js","assets/clone-D2eZb6ip.js","assets/cloud-off-C4iTW4M3.js","assets/coming-back-BcIc3pPr.js","assets/copy-CpRNi_OV.js","assets/course-BABD7QTq.js","assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js","assets/digest-B3GJhr4J.js","assets/download-Ceh4DSpD.js","assets/drills-BW3sBfET.js","assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js","assets/endgames.svelte-4vAYAJ15.js","assets/engine_bg-DgohTIKV.wasm","assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js","assets/eye-CcS2OZah.js","assets/eye-off-BjBMwgOr.js","assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js","assets/facts-DstQSUGl.js","assets/failures-CVyNr3hF.js","assets/fair-play.svelte-DuUJ-LUq.js","assets/faults-D6wr0JNV.js","assets/finished-games-B_sP0Xeb.js","assets/flame-CMr0EMYf.js","assets/folder-open-Ds5Xkb1D.js","assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js","assets/globe-BeqK9T7u.js","assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js","assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js","assets/index-QWXJlJVs.js","assets/index-tsgWYXlm.css","assets/inviting-dQmY2Mft.js","assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js","assets/keep-asking-DXUed2xe.js","assets/link-D0DbXNef.js","assets/minus-DpleXV7U.js","assets/mistakes-BXK35a2J.js","assets/my-games.svelte-CV4dbNzI.js","assets/pause-DeAyn-QT.js","assets/pgn-oKtmdC5I.js","assets/picture-C061s9WZ.js","assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js","assets/player-DL1SuXlF.js","assets/profile-address-V6LrgtWw.js","assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js","assets/puzzles-Bs0iqoSe.js","assets/question-DNKs0TEU.js","assets/recall-wins-rztPNho9.js","assets/records-cScqG-bC.js","assets/records_bg-BNQE79QH.wasm","assets/requests-C38JlSVe.js","assets/result-DrKmGi2M.js","assets/retry-B3yzYffH.css","assets/retry.svelte-DxcdzIhX.js","assets/reviewer-TL_IzXYD.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-C2owrTew.js","assets/rules-in-words-CMQZIjbf.js","assets/rules_bg-CNDZUWqX.wasm","assets/save-file-ZXLMDOKn.js","assets/session-BI5P4jAV.js","assets/sliders-horizontal-w0dU-Arp.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-DHDkBUNX.js","assets/swords-B_8BCWUh.js","assets/sync.svelte-C5JNA4ZI.js","assets/sync.svelte-DCkHlRfN.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-9b94uwZF.js","assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js","assets/trash-isdo6kwp.js","assets/unfinished-BhP3sA7A.js","assets/unsent-moves.svelte-BGGsHffY.js","assets/users-Li2pfGSq.js","assets/verdicts-BjUrfGWv.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-BA2e6T6k.js","assets/watch.svelte-BhbGeqC9.js","assets/wording-DczWSIUD.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js"],"de":["assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js"],"es":["assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js"],"fa":["assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js"],"fr":["assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js"],"hi":["assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js"],"hu":["assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js"],"it":["assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js"],"pl":["assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js"],"pt":["assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js"],"tr":["assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js"],"zh":["assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js"]}};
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

