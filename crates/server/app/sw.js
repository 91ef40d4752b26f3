const BUILD = {"id":"89c47a43a6f3e7ff","files":["assets/AccountScreen-D7f2pMCy.js","assets/AccountScreen-bKN8p2Sp.css","assets/AnalysisScreen-DchSuNv_.css","assets/AnalysisScreen-v1TR_Vev.js","assets/BlockButton-CxsvUWM2.js","assets/BoardChoice-BM8XSREd.css","assets/BoardChoice-Cp9Kcj5Y.js","assets/ChoiceCard-C_IFKLdc.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C_RUgu4C.css","assets/ClockChoice-VJmkjinc.js","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-RZRd-bHo.js","assets/CopyField-BtOcGS4Z.js","assets/CopyField-CJlU21Xv.css","assets/DrillHeading-BE4vcnur.css","assets/DrillHeading-iNDzJnFl.js","assets/EndgamesScreen-Dx9eppfb.js","assets/Exercise-CbDvLRRX.js","assets/Exercise-oSJukkDC.css","assets/GamePicture-BtydXZON.css","assets/GamePicture-D-8UZJKq.js","assets/GamesScreen-DK4Xedrp.js","assets/GamesScreen-cr0FSvpl.css","assets/HelpScreen-BDsUCEul.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteDialog-HGgj3zPA.js","assets/LadderScreen-5fqc-40m.css","assets/LadderScreen-Czs9tlm1.js","assets/LearnScreen-D2BMQQeA.js","assets/LearnScreen-DBjyamik.css","assets/MoveFlow-CwkinirQ.css","assets/MoveFlow-Hi9nKYHb.js","assets/NewGameScreen-CO61jwmG.js","assets/NewGameScreen-voUuYjXx.css","assets/NextOpponent-BBRxB9Jp.js","assets/Notice-B7I11I5e.css","assets/Notice-DPcdh6GN.js","assets/OnlineScreen-CRv5Z06_.js","assets/OnlineScreen-CWJJOYJJ.css","assets/OpeningsScreen-BNtGKjPo.js","assets/OpeningsScreen-Cyr0_3Gx.css","assets/OpponentCard-C44Yy9Gf.css","assets/OpponentCard-DFj2EXqX.js","assets/OutOfReach-BwN_Gw1D.css","assets/OutOfReach-CTcUxnIC.js","assets/Page-CB36-UFl.css","assets/Page-CDmuz1an.js","assets/PracticeScreen-BTKXNJ7E.css","assets/PracticeScreen-CDMf192k.js","assets/ProfileScreen-Bh32sI_C.js","assets/ProfileScreen-Bj5dhwDn.css","assets/Pulse-BsZ62LoB.js","assets/Pulse-DGKVjkIc.css","assets/PuzzlesScreen-BshwomFG.js","assets/PuzzlesScreen-Dyfb8HsB.css","assets/RanksScreen-CxMhC2QL.css","assets/RanksScreen-Dy-EXUYV.js","assets/Refusal-CsI6qDJw.css","assets/Refusal-DY_X2-OR.js","assets/ReviewScreen-CBBnBBWb.css","assets/ReviewScreen-DzyYQguh.js","assets/RowLink-CW3N8f1I.css","assets/RowLink-Tcyebv96.js","assets/RulesDialog-jcn3YuM_.js","assets/RulesInForce-CHHtL4Vw.js","assets/RulesInForce-CtxtjTUX.css","assets/RulesRow-BZN5gjr0.css","assets/RulesRow-IIheJB2h.js","assets/SameScreenClock-BeyrhbZm.js","assets/SavedRow-BE0xHOvL.js","assets/SavedRow-ByvpjGYw.css","assets/Section-CjnEYudC.js","assets/Section-eYlhHkGn.css","assets/Segmented-DK3LY6bu.js","assets/Segmented-DbOalg38.css","assets/SettingsDialog-D8YFFIEx.css","assets/SettingsDialog-DEtL-lvf.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CDCbCu0f.js","assets/ShareGame-D_B10OQR.js","assets/ShareResult-BgbDOKq3.js","assets/ShareResult-DWRXm3ha.css","assets/SideChoice-B650CGJY.js","assets/SideChoice-CmX37-Lh.css","assets/Standings-BLDazkuq.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-CL_w8bWx.js","assets/TextField-Djg0WKOC.css","assets/TextField-ZEP2sS1u.js","assets/Thumbnail-ChzzNJgo.js","assets/Thumbnail-CsE3LC2j.css","assets/Today-B5Sl97R2.js","assets/Today-te9WStiy.css","assets/TournamentsScreen-BC6_Xluc.js","assets/TournamentsScreen-BtyCLprI.css","assets/UnfinishedGames-CLnxEwoA.js","assets/UnfinishedGames-Cjc_QODF.css","assets/WinList-BsPwmrW-.css","assets/WinList-CXBAC6ie.js","assets/analyses-oPaC6wvd.js","assets/arrow-right-Cp5JwxEU.js","assets/chosen-rules-DPTfH_2F.js","assets/circle-check-COTAo4dA.js","assets/clock-kA4kYmxp.js","assets/clone-ClY1GCFD.js","assets/cloud-off-DqEETUAL.js","assets/coming-back-DvkVy45O.js","assets/copy-C3iwFl7p.js","assets/course-J_7G3gva.js","assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js","assets/digest-B3GJhr4J.js","assets/download-DNo1JSQs.js","assets/drills-Ez8W3ABr.js","assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js","assets/endgames.svelte-sHOmyKLR.js","assets/engine_bg-mnMAs43L.wasm","assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js","assets/eye-DCMmlc5w.js","assets/eye-off-B9TTDY3K.js","assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js","assets/facts-DuqhBtSg.js","assets/failures-DU-L6fQQ.js","assets/fair-play.svelte-pP6TJRCk.js","assets/faults-41MO85Fq.js","assets/finished-games-d_WqzEY0.js","assets/flame-BZEuq-z-.js","assets/folder-open-D0AAcdsy.js","assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js","assets/globe-Csss5Adv.js","assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js","assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js","assets/index-BVjnFaxw.js","assets/index-tsgWYXlm.css","assets/inviting-DwGODiRs.js","assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js","assets/keep-asking-DXUed2xe.js","assets/link-KFxXsm8m.js","assets/minus-C-yr9qo6.js","assets/mistakes-aIQTsq7w.js","assets/my-games.svelte-BXpGq3vo.js","assets/pause-BWVSvpBs.js","assets/pgn-DrBKyu06.js","assets/picture-Dcv7Zgkb.js","assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js","assets/player-LiRNXIMw.js","assets/profile-address-CnKbbiMx.js","assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js","assets/puzzles-Bs0iqoSe.js","assets/question-COw_PxbJ.js","assets/recall-wins-wd2o9SMU.js","assets/records-cScqG-bC.js","assets/records_bg-BNQE79QH.wasm","assets/requests-CelcSoDP.js","assets/result-D7_SCovA.js","assets/retry-B3yzYffH.css","assets/retry.svelte-CDuh9_XO.js","assets/reviewer-ZvFL-i4A.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-DMmLVMyT.js","assets/rules-in-words-CTPzWdnC.js","assets/rules_bg-CNDZUWqX.wasm","assets/save-file-ZXLMDOKn.js","assets/session-COP_4rgS.js","assets/sliders-horizontal-Cahobxbk.js","assets/sliders-horizontal-zhorMR4h.css","assets/submission.svelte-DyJUlTqC.js","assets/swords-DAs9vF0s.js","assets/sync.svelte-BRJBdcJG.js","assets/sync.svelte-Dl5eVuZw.js","assets/tables_bg-DGvhQGtC.wasm","assets/time-control-eVf971vr.js","assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js","assets/trash-C736hFzK.js","assets/unfinished-CcZdTkg6.js","assets/unsent-moves.svelte-Mizarl1P.js","assets/users-DpIB37kZ.js","assets/verdicts-BPRb8bhK.js","assets/verdicts-DqtqVW5I.css","assets/wake-lock-B8HD1_-b.js","assets/watch.svelte-D9VIGZHF.js","assets/watch.svelte-Ds63nYhV.js","assets/wording-CTZcGV4x.js","assets/worker-Bxy1sc4F.js","assets/worker-DEzqs-MP.js","assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"],"words":{"en":["assets/en-first-CR_bzmAO.js","assets/en-later-BpMqDKI7.js"],"de":["assets/de-first-CMLysCk4.js","assets/de-later-BdMpKIC1.js"],"es":["assets/es-first-EkwHGL31.js","assets/es-later-pSfqoYhN.js"],"fa":["assets/fa-first-BOGeNoc1.js","assets/fa-later-BC4RlvpD.js"],"fr":["assets/fr-first-CRWn-Ivi.js","assets/fr-later-CNAq6S4-.js"],"hi":["assets/hi-first-0Hc8PzkH.js","assets/hi-later-C_YknVgc.js"],"hu":["assets/hu-first-Ctz6Wbkv.js","assets/hu-later-B1wEW52F.js"],"it":["assets/it-first-gMIlaTWi.js","assets/it-later-DKjQILg3.js"],"pl":["assets/pl-first-ZWNSM2Qt.js","assets/pl-later-VxsHZbyA.js"],"pt":["assets/pt-first-lEymRyHC.js","assets/pt-later-BzpFTetA.js"],"tr":["assets/tr-first-C0YE4FbZ.js","assets/tr-later-CYDNjk4D.js"],"zh":["assets/zh-first-BJIXrexP.js","assets/zh-later-BBF6TlSW.js"]}};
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

