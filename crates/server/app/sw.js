const BUILD = {"id":"50ba0448c6c904b5","files":["assets/AccountScreen-Du34wON0.css","assets/AccountScreen-DuIoeTmA.js","assets/AnalysisScreen-C8GtvvkK.css","assets/AnalysisScreen-Lolr_yMz.js","assets/Exercise-BrDnEHOf.css","assets/Exercise-DLPWV7XB.js","assets/GamesScreen-BRSC3i0O.css","assets/GamesScreen-Bx_fkcC2.js","assets/HelpScreen-B433SETk.js","assets/HelpScreen-D_Q1yOeI.css","assets/LearnScreen-CGOmot7D.js","assets/LearnScreen-Cw-fXmBG.css","assets/ProfileScreen-BOtarvEf.css","assets/ProfileScreen-CcbAV_Ga.js","assets/PuzzlesScreen-BZwRJ_qA.css","assets/PuzzlesScreen-Bz_p0sPj.js","assets/RanksScreen-CcVTD25o.js","assets/RanksScreen-Cm07bRnZ.css","assets/ReviewScreen-DIo_FKdi.css","assets/ReviewScreen-FhCxM5EB.js","assets/Section-CZ2RoJnQ.js","assets/Section-hK9M7Ox2.css","assets/ShareDialog-BfmhQqOW.js","assets/ShareDialog-C0uJQCyT.css","assets/Standings-BT1MQn-f.css","assets/Standings-DGaAUGOW.js","assets/WinList-CwphPjzZ.js","assets/WinList-DDmeh5Ia.css","assets/circle-check-DFaR5AWw.js","assets/client-CP2U3GnK.js","assets/copy-Do-BQNTJ.js","assets/eye-CyegyiEc.js","assets/eye-off-qHn92hXT.js","assets/failures-BRme7Jhm.css","assets/failures-DmTLovle.js","assets/faults-B0XuEeds.js","assets/index-Kz9h09xz.js","assets/index-NLyMVhBM.css","assets/merels_wasm_bg-Bs7gsmXC.wasm","assets/pause-DAcXJSv2.js","assets/rotate-ccw-DQtf63i9.js","assets/sync.svelte-BkxpqXAE.js","assets/worker-DexDIXjL.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

