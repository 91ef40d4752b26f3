const BUILD = {"id":"c3ad09e502f1bb02","files":["assets/AccountScreen-CJGzxS8m.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-BDoXgNRu.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ChoiceCard-BjmTCwyh.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-BRcZRT_7.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-B4AEmKZ1.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-44B1SVxt.js","assets/CopyField-CJlU21Xv.css","assets/Exercise-Cp1WUA0g.css","assets/Exercise-DM8rGyGY.js","assets/GameOptionsFields-BQ0RFmtN.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-D6y3pKqO.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-BunnweJ9.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-Baaq4qJh.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteButton-CCae960d.js","assets/InviteDialog-BJJL-KKA.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-NirXa0nS.js","assets/NewGameDialog-BNKtb4AJ.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-DjOsV7sr.js","assets/OnlineScreen-tM7KW6cC.css","assets/OnlineScreen-twMhGqaH.js","assets/Page-CB36-UFl.css","assets/Page-D_yrpnZj.js","assets/ProfileScreen-BFyJmHYk.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-B2ipv5LC.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-BjUsR09k.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-BKroUS8y.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-rAcynDCa.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-NMVVPbo_.js","assets/RulesRow-DHrXCxpq.css","assets/RulesRow-DX0bANCi.js","assets/SameScreenClock-ZdFN1u6Y.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-Cpwjo-nF.js","assets/Section-C9eTpJUg.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-Ca9d9F-7.js","assets/SettingsDialog-BIuRvXyj.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-RvO4KoNz.js","assets/Standings-CWIBeEML.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DvX7WnEd.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-ZnwDpBgW.js","assets/WinList-D2X_mzqU.js","assets/WinList-DZmTDzXh.css","assets/circle-check-m1AGlPtd.js","assets/cloud-off-BItLJPx4.js","assets/copy-DXZW9iGB.js","assets/de-first-D_6ZGqno.js","assets/de-later-Db8Uabtg.js","assets/en-first-BdIYh0Ie.js","assets/en-later-i2rkFH_O.js","assets/engine_bg-DMABrRLm.wasm","assets/eye-C3btaRPs.js","assets/eye-off-CQ6Fi4Ic.js","assets/failures-BINdsGFk.js","assets/fair-play.svelte-C0KJ3tp4.js","assets/faults-CQEicuSJ.js","assets/index-BUKAb6F7.js","assets/index-Dg36swNj.css","assets/my-games.svelte-CagLHdnX.js","assets/pause-B3Qp_UM3.js","assets/player-BjQdZ-71.js","assets/profile-address-CfqGGJ9r.js","assets/records-DdRIqQpa.js","assets/records_bg-D3OEAunz.wasm","assets/requests-Bdl_7eId.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-Bxlwk_6w.js","assets/rules-in-words-BW0XCyN0.js","assets/rules_bg-DYwFib0l.wasm","assets/save-file-BqViG3OM.js","assets/session-IrlkePCd.js","assets/swords-uLs6jU2E.js","assets/sync.svelte-PitQD9Rq.js","assets/time-control-SXActOeC.js","assets/trash-DuwUjGMv.js","assets/unsent-moves.svelte-BPAXzs6l.js","assets/watch.svelte-Qx58yeZK.js","assets/wording-fjy3xpBp.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

