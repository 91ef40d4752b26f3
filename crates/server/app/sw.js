const BUILD = {"id":"033b84ae77dcd441","files":["assets/AccountScreen-CCqBuffD.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-C6lXG1kC.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ClockChoice-D0zvqWWc.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-D5WACCS1.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-CnAXNvjk.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-DRKKU_9p.js","assets/GameOptionsFields-C6cjELm7.js","assets/GameOptionsFields-Cj5-p1xg.css","assets/GamesScreen-C33USfry.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-DFiqYS2c.css","assets/HelpScreen-DRqKUrDL.js","assets/InviteButton-Bew1M__0.js","assets/InviteDialog-CEC44Qxc.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-C3gx3Ft0.js","assets/NewGameDialog-B44YBRMR.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-Ca8ilb5c.js","assets/OnlineScreen-DasfmoDt.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen-BVxR8mFH.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-CFnKpFyg.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-2vBzLvwR.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-DedAGubC.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-CE-fKH5d.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-CxaB7c3M.js","assets/Section-ZxP9IXM-.css","assets/Section-izDIREt9.js","assets/Segmented-B-t7FYHe.css","assets/Segmented-BS8TyTuu.js","assets/SettingsDialog-BiRAbqBR.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CkKSnN2d.js","assets/Standings-BOj86fUd.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DCJ8abQ4.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-pRLntr3B.js","assets/WinList--CO9Y3o7.js","assets/WinList-DZmTDzXh.css","assets/circle-check-BxwPao8U.js","assets/clone-C0VuqohS.js","assets/cloud-off-sfNj3dUm.js","assets/copy-CuOv3fz_.js","assets/de-first-3LB4IKKZ.js","assets/de-later-DhBy-Ofi.js","assets/en-first-Bq5raJBm.js","assets/en-later-BAbpzhDn.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-B7jQQo0n.js","assets/eye-off-DW01uk9G.js","assets/failures-FVgBax_c.js","assets/fair-play.svelte-BTUlJ9pj.js","assets/faults-C-oDbpj4.js","assets/index-BY5Gmmy0.css","assets/index-CoZPRbrp.js","assets/my-games.svelte-B31hqomT.js","assets/pause-CMUr8yHk.js","assets/player-BdPDEsXe.js","assets/profile-address-CB36-UFl.css","assets/profile-address-WTn1XawH.js","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-Bls7ktOe.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-Cz8OHaQ8.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-B_EIDOKU.js","assets/session-CDnVdlWO.js","assets/swords-DtqZ71ZM.js","assets/sync.svelte-xFzBrrpx.js","assets/time-control-DHXpelYT.js","assets/trash-B3bKkJ8C.js","assets/unsent-moves.svelte-D9gfKZbk.js","assets/watch.svelte-BxJGf4lZ.js","assets/wording-DPp9OH-e.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

