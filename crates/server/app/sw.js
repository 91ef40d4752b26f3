const BUILD = {"id":"464d1d916f66ed18","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-vwm0-X2f.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-CxzZk21T.js","assets/ClockChoice-DwHdx93j.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-DoE2i7JR.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-TxvzVbh5.js","assets/Exercise-BWTw59yq.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-Cj5-p1xg.css","assets/GameOptionsFields-DIjmiS-W.js","assets/GamesScreen-CxoNI0r5.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-DFiqYS2c.css","assets/HelpScreen-Wevgvrgo.js","assets/InviteButton-C4nWqQjR.js","assets/InviteDialog-k0DZDi30.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-CKAtyHqq.js","assets/NewGameDialog-CFgUP_Ji.css","assets/NewGameDialog-FcUi_wLB.js","assets/Notice-B7I11I5e.css","assets/Notice-R4F6-GIz.js","assets/OnlineScreen-B6miaGav.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen-BN7RbwUa.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-XAggIT47.js","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-dQFa3R4K.js","assets/ReviewScreen-D0-Yuwn7.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-C5dtS3qS.js","assets/SavedRow-BLxSLW9c.js","assets/SavedRow-BTCvZ8G6.css","assets/Section-CdTifsh5.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-DJ8zO7kU.js","assets/SettingsDialog-CkQirDfU.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BbJSfSNI.js","assets/Standings-B5pFaIGa.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-H8h9HXrb.js","assets/Thumbnail-CZLxXEaD.js","assets/Thumbnail-CsE3LC2j.css","assets/WinList-DZmTDzXh.css","assets/WinList-dfUCBD5O.js","assets/circle-check-BsbM6gUR.js","assets/clone-D3aQ7eaT.js","assets/cloud-off-BtOVyf0H.js","assets/copy-B2BhRmiv.js","assets/de-first-3LB4IKKZ.js","assets/de-later-RZKNsZoK.js","assets/en-first-Bq5raJBm.js","assets/en-later-D-a6Ng8k.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-DMVgmuHt.js","assets/eye-off-CPCdppNx.js","assets/failures-ShVgz1sD.js","assets/fair-play.svelte-BtwW1v2w.js","assets/faults-DAEI9YHs.js","assets/index-BY5Gmmy0.css","assets/index-CL0ex4TT.js","assets/my-games.svelte-TnOTcqIX.js","assets/pause-xVInBEGW.js","assets/player-CMHHa5tC.js","assets/profile-address-CB36-UFl.css","assets/profile-address-CmReAqDx.js","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-B49m2X7N.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CxjyQBBy.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-C9tjRop3.js","assets/session-BayP1MN2.js","assets/swords-RFIWP5I6.js","assets/sync.svelte-DDXoTHin.js","assets/time-control-DIDNUvQX.js","assets/trash-CcYyaS7A.js","assets/unsent-moves.svelte-DG7NJ3rL.js","assets/watch.svelte-BHnsJP6d.js","assets/wording-hcjWTkwJ.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

