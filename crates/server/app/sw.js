const BUILD = {"id":"1ff0221e893bfc6e","files":["assets/AccountScreen-B_0VoMNt.js","assets/AccountScreen-Du34wON0.css","assets/AnalysisScreen-BGiZvc4c.js","assets/AnalysisScreen-C8GtvvkK.css","assets/Exercise-C7hLjnY-.css","assets/Exercise-D3Qu2n8h.js","assets/GamesScreen-BRSC3i0O.css","assets/GamesScreen-D779T5YZ.js","assets/HelpScreen-BSbiU8EJ.js","assets/HelpScreen-D_Q1yOeI.css","assets/LearnScreen-Cw-fXmBG.css","assets/LearnScreen-t8z9yc8v.js","assets/ProfileScreen-BOtarvEf.css","assets/ProfileScreen-Mwb6w-P1.js","assets/PuzzlesScreen-B4ATQ3wv.js","assets/PuzzlesScreen-BZwRJ_qA.css","assets/RanksScreen-BBo3hteq.js","assets/RanksScreen-Cm07bRnZ.css","assets/ReviewScreen-DIo_FKdi.css","assets/ReviewScreen-DaQAHufe.js","assets/Section-BnCLpSU4.js","assets/Section-hK9M7Ox2.css","assets/ShareDialog-B_E3c3BF.js","assets/ShareDialog-C0uJQCyT.css","assets/Standings-BT1MQn-f.css","assets/Standings-sZqehrj3.js","assets/WinList-BaB11J5-.js","assets/WinList-DDmeh5Ia.css","assets/circle-check-qup3Z5k3.js","assets/client-BR99wV3L.js","assets/copy-DtbjqVMu.js","assets/eye-off-DrZQQhni.js","assets/eye-vFVvsUem.js","assets/failures-BRme7Jhm.css","assets/failures-BYpnVTt8.js","assets/faults-DpzewaBr.js","assets/index-BpGGK2AW.js","assets/index-NLyMVhBM.css","assets/merels_wasm_bg-DejnBPx1.wasm","assets/pause-DXeC9MWe.js","assets/rotate-ccw-BjTPX5mh.js","assets/sync.svelte-DrNgRgU_.js","assets/worker-DexDIXjL.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

