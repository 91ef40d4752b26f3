const BUILD = {"id":"8ebe8d576f0f0b4a","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-Dv6kEOwW.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-CvU96QxX.js","assets/ClockChoice-CPm7akLC.js","assets/ClockChoice-xursYlgx.css","assets/ClockFace-CDTgchS8.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-DJYhEGPu.js","assets/Exercise-C3lkw7aW.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-Cj5-p1xg.css","assets/GameOptionsFields-Kev1U_aR.js","assets/GamesScreen-C6jnZVvl.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-DFiqYS2c.css","assets/HelpScreen-Dvo2POYm.js","assets/InviteButton-Bqv2udF5.js","assets/InviteDialog-DcMQOsOf.js","assets/LearnScreen-BnqFMm9y.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-CFgUP_Ji.css","assets/NewGameDialog-YMXCjKpP.js","assets/Notice-B7I11I5e.css","assets/Notice-CeWjly2j.js","assets/OnlineScreen-B5deDY5y.js","assets/OnlineScreen-tM7KW6cC.css","assets/ProfileScreen-DBPF_Lyc.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-BM_lgFBu.js","assets/PuzzlesScreen-Cbt4gGul.css","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-Lq8mVVn3.js","assets/ReviewScreen-OBevrDiV.js","assets/ReviewScreen-xm2my2gY.css","assets/SameScreenClock-2dEsACuv.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-CaZcvVAv.js","assets/Section-CV6qHvSZ.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-B5NbCEF3.js","assets/SettingsDialog-Cn0hZQDf.css","assets/SettingsDialog-DMGijwdG.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BkmP6hpV.js","assets/Standings-ChCvaImG.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-CbIPx1R7.js","assets/Thumbnail-Bpi5WJid.js","assets/Thumbnail-CsE3LC2j.css","assets/WinList-5PUp1RFs.js","assets/WinList-DZmTDzXh.css","assets/circle-check-BU6AcKkQ.js","assets/clone-DXVTACTJ.js","assets/cloud-off-BGT7ZYOV.js","assets/copy-F9n20G0L.js","assets/de-first-3LB4IKKZ.js","assets/de-later-RZKNsZoK.js","assets/en-first-Bq5raJBm.js","assets/en-later-D-a6Ng8k.js","assets/engine_bg-rG48uC0L.wasm","assets/eye-DjHUa4N-.js","assets/eye-off-Cv1ZMnfX.js","assets/failures-v8ZNxG9c.js","assets/fair-play.svelte-99sO7FaL.js","assets/faults-C6AVQ4tp.js","assets/index-BY5Gmmy0.css","assets/index-DBz9BDmR.js","assets/my-games.svelte-KzSqSEnw.js","assets/pause-DBpNvFky.js","assets/player-9sn1sNRS.js","assets/profile-address-CB36-UFl.css","assets/profile-address-D1hIExh5.js","assets/records-DoSKMI3c.js","assets/records_bg-DwNhtnEh.wasm","assets/requests-DV323ES2.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-BoeAklyj.js","assets/rules_bg-C31P0zW5.wasm","assets/save-file-luzAl4eD.js","assets/session-zD3_9Yk3.js","assets/swords-CAWMTTJc.js","assets/sync.svelte-D5JD4Wkg.js","assets/time-control-DlA7vGq9.js","assets/trash-KwTKXZ_x.js","assets/unsent-moves.svelte-BvGPYyDg.js","assets/watch.svelte-BB8eNHLO.js","assets/wording-BKhMhxu-.js","assets/worker-B1TC2oaa.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

