const BUILD = {"id":"f67a9da852cc4a96","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-D2JHdz8p.js","assets/AnalysisScreen-BMjeQ2_D.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ClockChoice-B0BJpaEV.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-CuFaistU.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-BftvdPVY.css","assets/CopyField-C3j8GjPJ.js","assets/Exercise-CZehcQ8s.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-BwZoGH2m.js","assets/GameOptionsFields-Cj5-p1xg.css","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-e_pg72rm.js","assets/HelpScreen-BzthaEfD.js","assets/HelpScreen-DFiqYS2c.css","assets/InviteButton-rVW0jY90.js","assets/InviteDialog-DD_Zu5Ug.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-D06qbvN-.js","assets/NewGameDialog-BfYFMlh-.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-SXYPTVCw.js","assets/OnlineScreen-D8x4BDB_.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen--0XC0XAA.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-B8VC720U.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-7plucnPL.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-CbFi1x9t.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-Duhi82K5.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-DijeP2N6.js","assets/Section-DExReIJs.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-BgzcwKM8.js","assets/SettingsDialog-Cn0hZQDf.css","assets/SettingsDialog-SmoqFtTV.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BlhY5HgY.js","assets/Standings-CFyiQ12b.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-BknBPGL-.js","assets/StorageCaution-C-EQYP3G.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-OzncQmH3.js","assets/WinList-BD6_CJbu.js","assets/WinList-DZmTDzXh.css","assets/circle-check-DSfYL-fG.js","assets/clone-BZPibLYM.js","assets/cloud-off-BnNfxF5R.js","assets/copy-X-OwhVjJ.js","assets/de-first-DTPIVEaf.js","assets/de-later-C-g1gbgp.js","assets/en-first-Ydh9Hg57.js","assets/en-later-BzeTc1rN.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-CaeKT-_f.js","assets/eye-off-Bk462zsi.js","assets/facts-CVPp5WvI.js","assets/failures-FUw6NzeG.js","assets/fair-play.svelte-BqVLc12_.js","assets/faults-aFZdqKmO.js","assets/index-CSm2GWGn.css","assets/index-Cy6SOtP2.js","assets/my-games.svelte-Dlklf__9.js","assets/pause-BfjBWdHW.js","assets/player-DODihlHt.js","assets/profile-address-BsQ9teFa.js","assets/profile-address-CB36-UFl.css","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-BD4yu-ts.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CH8hAzdc.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-CQ1KElvm.js","assets/session-bxVaTXye.js","assets/swords-Cvs5C2kv.js","assets/sync.svelte-bGa0kx23.js","assets/time-control-hcP-XsL_.js","assets/trash-igPmeEeW.js","assets/unsent-moves.svelte-s50oO66Q.js","assets/watch.svelte-DriqVf1r.js","assets/wording-Df7ip4tH.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

