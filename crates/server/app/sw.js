const BUILD = {"id":"63a3933cca7953dc","files":["assets/AccountScreen-BWuvetei.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-BxmpmKM-.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ClockChoice-DuOrXMjf.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-UvWToUNo.js","assets/CopyField-9BLuOsTc.js","assets/CopyField-CJlU21Xv.css","assets/Exercise-Cp1WUA0g.css","assets/Exercise-gBENL8ip.js","assets/GameOptionsFields-Cj5-p1xg.css","assets/GameOptionsFields-oLTnywKe.js","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-JXemQI5W.js","assets/HelpScreen-BGNgIN4e.js","assets/HelpScreen-DFiqYS2c.css","assets/InviteButton-BUSgcdCL.js","assets/InviteDialog-BxBj4w4O.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-DNfGWSgR.js","assets/NewGameDialog-CFgUP_Ji.css","assets/NewGameDialog-DH1M62KK.js","assets/Notice-B7I11I5e.css","assets/Notice-BK545dFx.js","assets/OnlineScreen-D-xIIRXu.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen-DXOnVKWb.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-RmxvJXdL.js","assets/RanksScreen-BcQ2p8F3.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-DuAGwAAO.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-BZIli44D.js","assets/SavedRow-B4fFQ7QT.js","assets/SavedRow-BTCvZ8G6.css","assets/Section-BwhlzRmC.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-C0fDElcQ.js","assets/SettingsDialog-Cn0hZQDf.css","assets/SettingsDialog-DSDmBJ1A.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CP3PbxM8.js","assets/Standings-DOTK3mVP.css","assets/Standings-DaCNbHnw.js","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-uma40mIQ.js","assets/Thumbnail-BOV9_ySx.js","assets/Thumbnail-CsE3LC2j.css","assets/WinList-Ce7NiJWH.js","assets/WinList-DZmTDzXh.css","assets/circle-check-D_USJ7A3.js","assets/clone-DQS0wxWK.js","assets/cloud-off-DX_33bNr.js","assets/copy-y52-yAB6.js","assets/de-first-3LB4IKKZ.js","assets/de-later-RZKNsZoK.js","assets/en-first-Bq5raJBm.js","assets/en-later-D-a6Ng8k.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-CBjl86lp.js","assets/eye-off-CDHJ7EFb.js","assets/failures-B94qeCtl.js","assets/fair-play.svelte-DQJI4RQR.js","assets/faults-KUWjrh_t.js","assets/index-BJyqRPlV.js","assets/index-BY5Gmmy0.css","assets/my-games.svelte-D5mb7liB.js","assets/pause-TXtbmzhF.js","assets/player-C9HCD4Hh.js","assets/profile-address-CB36-UFl.css","assets/profile-address-DXt_lO4D.js","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-CiFhJVlW.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-DjB-JvK3.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-CtaD03yf.js","assets/session-C28iameW.js","assets/swords-B6HJHhEF.js","assets/sync.svelte-BIkX93Lv.js","assets/time-control-BT5mrWPS.js","assets/trash-wJg7BS2t.js","assets/unsent-moves.svelte-CxRGpqF5.js","assets/watch.svelte-CYGwU1lT.js","assets/wording-XKyb16st.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

