const BUILD = {"id":"e71e05b16b4b0fee","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-Drc0tzP0.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-DkgLaGAQ.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-p91Knu3X.js","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-G_QDXwy7.js","assets/HelpScreen-DAVV3StO.js","assets/HelpScreen-DFiqYS2c.css","assets/LearnScreen-Bwp-Egi2.js","assets/LearnScreen-C2gn44T-.css","assets/ProfileScreen-D3nq-UGR.js","assets/ProfileScreen-qGFDyssU.css","assets/PuzzlesScreen-CPs7TkG2.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-BHT5TUz2.css","assets/RanksScreen-CWg6MIyy.js","assets/ReviewScreen-CM5bWgAw.js","assets/ReviewScreen-xm2my2gY.css","assets/Section-D6ECKfOy.js","assets/Section-ZxP9IXM-.css","assets/ShareDialog-CGm4Z-bp.css","assets/ShareDialog-DGdjSG-l.js","assets/Standings-DIyPN7yj.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-D_WO7J2Q.js","assets/WinList-n2rxnNug.js","assets/WinList-oo7wusYh.css","assets/circle-check-Ez4lxzFA.js","assets/copy-COGQfl4z.js","assets/de-first-CHcjlkuO.js","assets/de-later-DuFrNoqR.js","assets/en-first-pqfDNEZq.js","assets/en-later-DkwGKYzl.js","assets/engine_bg-BqANUbxV.wasm","assets/eye-DP02Pkhy.js","assets/eye-off-BIv9VDAX.js","assets/failures-CB36-UFl.css","assets/failures-D7TB2IQy.js","assets/faults-CfckFeo2.js","assets/index-D3mMDEdn.css","assets/index-Vt0-q843.js","assets/pause-B1xuhXzV.js","assets/records-BPI2ntoG.js","assets/records_bg-BXNgsRj1.wasm","assets/result-DCBLvVLc.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-BRVvid92.js","assets/rules_bg-C6t5dmbo.wasm","assets/sync.svelte-DVQnusmr.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

