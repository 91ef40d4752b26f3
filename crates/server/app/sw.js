const BUILD = {"id":"3b434118e3490d04","files":["assets/AccountScreen-CMsw52gj.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-DzLBRw98.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-Cr1JNnVs.js","assets/GamesScreen-BOQVYzdR.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-CISP6Rx0.js","assets/HelpScreen-DFiqYS2c.css","assets/LearnScreen-BDzdeplt.js","assets/LearnScreen-C2gn44T-.css","assets/ProfileScreen-2pCU7gAJ.js","assets/ProfileScreen-qGFDyssU.css","assets/PuzzlesScreen-Bud12qi9.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-BHT5TUz2.css","assets/RanksScreen-DkeLHhsN.js","assets/ReviewScreen-BP-5Ztvw.js","assets/ReviewScreen-xm2my2gY.css","assets/Section-0IkhrIDZ.css","assets/Section-DqA0GWM9.js","assets/ShareDialog-1ZYfoPBv.js","assets/ShareDialog-CGm4Z-bp.css","assets/Standings-D6RIEiFK.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DGXi5b48.js","assets/WinList-EG-UVa1a.js","assets/WinList-oo7wusYh.css","assets/circle-check-B6j6tAp1.js","assets/copy-CehSfR7i.js","assets/de-first-geBOgxhm.js","assets/de-later-DabXWVW9.js","assets/en-first-C7VJD154.js","assets/en-later-CKpjpqQL.js","assets/engine_bg-B3sq8tZN.wasm","assets/eye-off-DVU4t3lE.js","assets/eye-y8ZWBhpE.js","assets/failures-CB36-UFl.css","assets/failures-vo1Mi9Hh.js","assets/faults-DmBD9HKo.js","assets/index-C7rXsLaq.js","assets/index-CHc0ntUQ.css","assets/pause-BfdJmnFl.js","assets/records-DVHhCZbE.js","assets/records_bg-EGprFZa-.wasm","assets/result-CE5qquOb.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-xBNi4G7X.js","assets/rules_bg-RbCxZ85s.wasm","assets/sync.svelte-DycuAtvP.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

