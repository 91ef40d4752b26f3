const BUILD = {"id":"92929a883d6b8568","files":["assets/AccountScreen-Bt4ndc3k.css","assets/AccountScreen-DeZ_GJOU.js","assets/AnalysisScreen-BBIo5Qo6.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ChoiceCard-BKAT6pHc.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-COdeNm2u.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-TNakYyp_.js","assets/CodeForm-B7ZZdjd_.css","assets/CodeForm-CCSDsEet.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-CLJ2s8eQ.js","assets/Exercise-CVFWoEUj.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-Ca7qwNJV.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-DRM44L9f.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-CAIkMGJg.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-CS8IpUCY.js","assets/InviteButton-Btelc2Aq.js","assets/InviteDialog-CCTW57Z0.js","assets/LearnScreen-Bklc_POZ.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-C2ahaDzT.css","assets/NewGameDialog-L6ikBtWH.js","assets/Notice-B7I11I5e.css","assets/Notice-BNyTBHE3.js","assets/OnlineScreen-Dl_9QWnz.js","assets/OnlineScreen-DmJu1OLd.css","assets/Page-CB36-UFl.css","assets/Page-D6HvDgUW.js","assets/ProfileScreen-D_2Uj2L4.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-COR3m6nr.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/QrCode-BK7ivO1L.js","assets/QrCode-BxKfim8J.css","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-K-MU87Dl.js","assets/ReviewScreen-DhV73tqU.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-C_TMu8Dx.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-DiSuqf22.js","assets/RulesRow-BdDRuwyM.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-ZgkAQp5n.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-CJwNougQ.js","assets/Section-DlX2DV80.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-RVeAl8kt.js","assets/SettingsDialog-Bi8SSFJA.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-UlJMs7hN.js","assets/Standings-27ZjcxZr.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-B4phqnpB.js","assets/StorageCaution-C-EQYP3G.css","assets/Thumbnail-BZni6mfj.js","assets/Thumbnail-CsE3LC2j.css","assets/TournamentsScreen-CKp-2Lgx.css","assets/TournamentsScreen-Dne69o7f.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-gvc9Y1Fw.js","assets/WinList-Dcueqedh.js","assets/WinList-ldLGe_wm.css","assets/analyses-Fo99Haa5.js","assets/chosen-rules-DvuxsRzQ.js","assets/circle-check-CC4UsHzJ.js","assets/clone-8ajLZyAh.js","assets/cloud-off-Dd-Ltvk5.js","assets/coming-back-VjRaQl8z.js","assets/copy-Cw4obz3a.js","assets/de-first-NrQ8XPjD.js","assets/de-later-C48gyRXz.js","assets/digest-B3GJhr4J.js","assets/download-CdKzcQg-.js","assets/en-first-CbEWQlfu.js","assets/en-later-VQ8wKDgP.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-C3Hkpt6w.js","assets/eye-off-CfpcXRf2.js","assets/facts-1XMDEQl1.js","assets/failures-BelaIDPa.js","assets/fair-play.svelte-CMPPCQth.js","assets/faults-CUvsBzoz.js","assets/finished-games-DwS88_p0.js","assets/folder-open-Ax7J_3s3.js","assets/index-ClpvIRiz.js","assets/index-Dg36swNj.css","assets/inviting-CEWrey8w.js","assets/minus-YI0qw_Uc.js","assets/my-games.svelte-Bprcwxhz.js","assets/pause-BrfoaCSW.js","assets/player-Pp0hwurH.js","assets/profile-address-Dx-kFqk0.js","assets/puzzles-4dYQMSYs.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-dUl-cJtg.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-DcWBC8lS.js","assets/rules-in-words-Bt45xGP5.js","assets/rules_bg-WK6PB0Or.wasm","assets/session-zQF4S2Cb.js","assets/share-2-RhMNvWaA.js","assets/submission.svelte-NWgFRgJV.js","assets/swords-Db-Qbh93.js","assets/sync.svelte-B0p77VHd.js","assets/sync.svelte-DozFr41_.js","assets/time-control-BjiTd-MD.js","assets/trash--mEwjw3r.js","assets/unfinished-B7Tz_SIZ.js","assets/unsent-moves.svelte-COIuHPC7.js","assets/watch.svelte-CFRiLmlF.js","assets/watch.svelte-zmgvAWmL.js","assets/wording-Bc5OYxZu.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
const SCOPE = self.registration.scope;
// Several copies of the app may live on one origin.
const PREFIX = `merels ${SCOPE} `;
const CACHE = PREFIX + BUILD.id;
// Some hosts redirect `index.html` to its folder, and a redirected answer cannot serve a navigation.
const addressOf = (file) => file === "index.html" ? SCOPE : SCOPE + file;
async function fillCache() {
	const cache = await caches.open(CACHE);
	await cache.addAll(BUILD.files.map(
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
	const cached = await caches.match(addressOf(file), {
		cacheName: CACHE,
		ignoreVary: true
	});
	return cached ?? fetch(request);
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
});
self.addEventListener("fetch", (event) => {
	const { origin, pathname } = new URL(event.request.url);
	const address = origin + pathname;
	if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
	const file = address.slice(SCOPE.length) || "index.html";
	if (BUILD.files.includes(file)) event.respondWith(answer(event.request, file));
});

