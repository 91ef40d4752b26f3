const BUILD = {"id":"a0dd9347c8500bf5","files":["assets/AccountScreen-COPXZnt5.js","assets/AccountScreen-Du34wON0.css","assets/AnalysisScreen-C8GtvvkK.css","assets/AnalysisScreen-CeM3YzIe.js","assets/Exercise-BrDnEHOf.css","assets/Exercise-CWEWpHJK.js","assets/GamesScreen-BRSC3i0O.css","assets/GamesScreen-CpFkal10.js","assets/HelpScreen-CbK7R9m3.js","assets/HelpScreen-D_Q1yOeI.css","assets/LearnScreen-Cw-fXmBG.css","assets/LearnScreen-DXeptJBC.js","assets/ProfileScreen-BOtarvEf.css","assets/ProfileScreen-BgmJn-H0.js","assets/PuzzlesScreen-BZwRJ_qA.css","assets/PuzzlesScreen-mGPCqC_b.js","assets/RanksScreen-1w8aBsbf.js","assets/RanksScreen-Cm07bRnZ.css","assets/ReviewScreen-CSvBQrSp.js","assets/ReviewScreen-DIo_FKdi.css","assets/Section-DHS11yqf.js","assets/Section-hK9M7Ox2.css","assets/ShareDialog-C0uJQCyT.css","assets/ShareDialog-DFBaIkc5.js","assets/Standings-BT1MQn-f.css","assets/Standings-QeUQajSp.js","assets/WinList-Bft6S501.js","assets/WinList-DDmeh5Ia.css","assets/circle-check-Cb97Hm1o.js","assets/client-Dmc_qtBg.js","assets/copy-zfN7Cx-5.js","assets/eye-B21lQta8.js","assets/eye-off-D1pfFjP1.js","assets/failures-BRme7Jhm.css","assets/failures-DcEJ5Sij.js","assets/faults-CbMjEGYH.js","assets/index-DGxA2vUP.css","assets/index-W99_ucYq.js","assets/merels_wasm_bg-Bs7gsmXC.wasm","assets/pause-DwKQwRme.js","assets/rotate-ccw-TYdy2gYu.js","assets/sync.svelte-CKTTIPfd.js","assets/worker-DexDIXjL.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

