const BUILD = {"id":"7c6e8c0a0c615e7c","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-r5rXGC-1.js","assets/AnalysisScreen-BEdcjITY.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ClockChoice-BT0bVJN1.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-IK0zt2af.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-D4wCDE7E.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-DkL4JDmg.js","assets/GameOptionsFields-Cj5-p1xg.css","assets/GameOptionsFields-mvZg-yiu.js","assets/GamesScreen-CnXR0ds2.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-CwHMoeo6.js","assets/HelpScreen-DFiqYS2c.css","assets/InviteButton-_nd7Adf6.js","assets/InviteDialog-DuRy4tBe.js","assets/LearnScreen-C0x2L2Pn.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-B0i1B2rB.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-DD_zWks9.js","assets/OnlineScreen-BujYK8qp.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen-Biw0af5F.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-C85na3Nn.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-DitxOYmu.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-C0nTathJ.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-2XIqh7HJ.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-DVlCL7iR.js","assets/Section-WzcsleaO.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-BMWfxdRm.js","assets/SettingsDialog-CXpzK2pP.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-D8v_vjpN.js","assets/Standings-CqCnnLqH.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DrWSf2ow.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-DCvkSd7J.js","assets/WinList-CXqgFQhd.js","assets/WinList-DZmTDzXh.css","assets/circle-check-DrsqPS3M.js","assets/clone-DCyeniNI.js","assets/cloud-off-MDDf2rQa.js","assets/copy-BggPqdXb.js","assets/de-first-3LB4IKKZ.js","assets/de-later-DhBy-Ofi.js","assets/en-first-Bq5raJBm.js","assets/en-later-BAbpzhDn.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-J88CVoW1.js","assets/eye-off-D3zMQ7O2.js","assets/failures-C_swvqUZ.js","assets/fair-play.svelte-0vBlzEHM.js","assets/faults-BYIs1SH4.js","assets/index-CSm2GWGn.css","assets/index-LzvwR0Qa.js","assets/my-games.svelte-DdHUTcqr.js","assets/pause-DHM1oM72.js","assets/player-CPI8Heb2.js","assets/profile-address-CB36-UFl.css","assets/profile-address-CzVLFrCE.js","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-CLdc1ypX.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-p_c5YJfc.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-CIHAnB21.js","assets/session-CsmmFnx6.js","assets/swords-DZ4oJJpz.js","assets/sync.svelte-Bs93ZvUt.js","assets/time-control-C5jxoL31.js","assets/trash-CEWYbjLA.js","assets/unsent-moves.svelte-3HyU8prG.js","assets/watch.svelte-B8PdEg2u.js","assets/wording-DVUz79jN.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

