const BUILD = {"id":"8ac3c7182e26b009","files":["assets/AccountScreen-BjcR-3AA.js","assets/AccountScreen-Du34wON0.css","assets/AnalysisScreen-C8GtvvkK.css","assets/AnalysisScreen-W-JYlNNg.js","assets/Exercise-BrDnEHOf.css","assets/Exercise-CVxeGe-Y.js","assets/GamesScreen-BRSC3i0O.css","assets/GamesScreen-DIiX1kvi.js","assets/HelpScreen-D_Q1yOeI.css","assets/HelpScreen-bA9lEEcK.js","assets/LearnScreen-Cs233Jt0.js","assets/LearnScreen-Cw-fXmBG.css","assets/ProfileScreen-BOtarvEf.css","assets/ProfileScreen-BzLtYeNO.js","assets/PuzzlesScreen-BB5hLhA2.js","assets/PuzzlesScreen-BZwRJ_qA.css","assets/RanksScreen-Cm07bRnZ.css","assets/RanksScreen-CokNGCEc.js","assets/ReviewScreen-8flxA-tC.js","assets/ReviewScreen-DIo_FKdi.css","assets/Section-aI4LRhuV.js","assets/Section-hK9M7Ox2.css","assets/ShareDialog-C0uJQCyT.css","assets/ShareDialog-Dbp0woC8.js","assets/Standings-BT1MQn-f.css","assets/Standings-CaPVQgjF.js","assets/WinList-DDmeh5Ia.css","assets/WinList-DNkvicqr.js","assets/circle-check-Bn8UfAkr.js","assets/client-CkHn2hG_.js","assets/copy-hJvI-Z8k.js","assets/eye-CCLxeZZU.js","assets/eye-off-CrbMOyj6.js","assets/failures-BRme7Jhm.css","assets/failures-zsIvC0Gx.js","assets/faults-CW1Ajypx.js","assets/index-DGxA2vUP.css","assets/index-Do-aN1Cd.js","assets/merels_wasm_bg-Bs7gsmXC.wasm","assets/pause-BUhOobOr.js","assets/rotate-ccw-CJU3k-A8.js","assets/sync.svelte-DpOydRaj.js","assets/worker-DexDIXjL.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

