const BUILD = {"id":"f1d1db660aecbb2a","files":["assets/AccountScreen-5jMD0riS.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-C-wZhSGZ.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-DuXdIcAl.js","assets/ClockChoice-DtA4vKl5.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-Cwq5l3hG.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-CRHJf85v.js","assets/Exercise-BGXCNYaM.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-CG0mdePo.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-D5WMjnGZ.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-CpvN2svN.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-Xyimi8IL.js","assets/InviteButton-BkYfD_85.js","assets/InviteDialog-vMSmDRbm.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-CSJ-v89t.js","assets/NewGameDialog-CFgUP_Ji.css","assets/NewGameDialog-mnjsjjho.js","assets/Notice-B7I11I5e.css","assets/Notice-BFQ1ZSll.js","assets/OnlineScreen-Bzkfu6bT.js","assets/OnlineScreen-tM7KW6cC.css","assets/Page-BL2VAtDW.js","assets/Page-CB36-UFl.css","assets/ProfileScreen-BuZlxHum.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-Dt_D4CwJ.js","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-DzA2ujDL.js","assets/ReviewScreen-DYyTMi35.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-BbS4j81o.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-DVIDcacm.js","assets/RulesRow-1FrBCyEk.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-BhcFyla4.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-C7qYtEbW.js","assets/Section-DeFUET_A.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-C2Rd9C6g.js","assets/SettingsDialog-CY_XLZxs.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BVjOl6Y6.js","assets/Standings-C1l4SesU.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-CrGOZn24.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-MJRPhmYx.js","assets/WinList-C_rvGFGP.js","assets/WinList-DZmTDzXh.css","assets/chosen-rules-B-5U0Z95.js","assets/circle-check-CUwR2ug-.js","assets/cloud-off-CY04TY7j.js","assets/copy-DG1AzEYR.js","assets/de-first-BiwEQAfW.js","assets/de-later-CsybqraK.js","assets/en-first-DHobf4AS.js","assets/en-later-B4y38dJH.js","assets/engine_bg-BcZukBsA.wasm","assets/eye-h4h7cFl_.js","assets/eye-off-C56hVHYq.js","assets/failures-Di_AVKfg.js","assets/fair-play.svelte-BPLT0X_e.js","assets/faults-DixaLRKK.js","assets/index-Bi69O6AI.js","assets/index-Dg36swNj.css","assets/my-games.svelte-BjLXOzrH.js","assets/pause-CYcKHG5t.js","assets/player-CXfnj0FH.js","assets/profile-address-C4oVeswn.js","assets/records-4aVbY1CW.js","assets/records_bg-Crhs4Yi7.wasm","assets/requests-Br__SpUM.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CjK65HMm.js","assets/rules-in-words-DC0DcXeC.js","assets/rules_bg-C4hoUVjc.wasm","assets/save-file-D_wceCIw.js","assets/session-PSg3BIkQ.js","assets/swords--ROvSN1F.js","assets/sync.svelte-B7Ttr9BV.js","assets/time-control-CwYTJ1Bp.js","assets/trash-BrSqfphm.js","assets/unsent-moves.svelte-Dw6StQHz.js","assets/watch.svelte-CCjQvI4R.js","assets/wording-DDzcsaNx.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

