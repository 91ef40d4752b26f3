const BUILD = {"id":"172f4c54fc731fb9","files":["assets/AccountScreen-B01RR3Hi.js","assets/AccountScreen-ClbYS6qh.css","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-DEAXw3O0.js","assets/ChoiceCard-DOXshN3e.css","assets/ChoiceCard-DqoAGxt1.js","assets/ClockChoice-CYWUgUDk.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-DztVT5je.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-eJxgEFV6.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-DI6-xGVn.js","assets/GameOptionsFields-B83FxkUA.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-DVK-mHOc.css","assets/GamePicture-zFAlXTCh.js","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-wYld-50I.js","assets/HelpScreen-BDhbGfp0.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteButton-BOMyFmQ_.js","assets/InviteDialog-CeaCuO8L.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-DW99SirK.js","assets/NewGameDialog-BGJNnybX.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-BCBhMuEr.js","assets/OnlineScreen-BdeCfj7V.js","assets/OnlineScreen-tM7KW6cC.css","assets/Page-CB36-UFl.css","assets/Page-DsrSVcIw.js","assets/ProfileScreen-BaDjkfts.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-qrVWY153.js","assets/RanksScreen-DYqWD70f.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-Bj4BOGmc.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-ChAUzVS6.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-URi3fSzD.js","assets/RulesRow-DHrXCxpq.css","assets/RulesRow-DhgwtnkH.js","assets/SameScreenClock-Bnf59ms6.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-BwN8NNkj.js","assets/Section-CysbuZyl.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-DydMAUp8.js","assets/SettingsDialog-B65ORpwB.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-CryAYMhZ.js","assets/Standings-DOTK3mVP.css","assets/Standings-WUjlaJbQ.js","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-iZcBKO9z.js","assets/Thumbnail-BM3TazKQ.js","assets/Thumbnail-CsE3LC2j.css","assets/WinList-DZmTDzXh.css","assets/WinList-Daz1g3c-.js","assets/circle-check--XTNmT47.js","assets/cloud-off-yQqj8tVM.js","assets/copy-BRNgSn7V.js","assets/de-first-D_6ZGqno.js","assets/de-later-Db8Uabtg.js","assets/en-first-BdIYh0Ie.js","assets/en-later-i2rkFH_O.js","assets/engine_bg-BtzXCB7-.wasm","assets/eye-Ot2dnyQ2.js","assets/eye-off-DPIBip1e.js","assets/failures-4hvXTjZs.js","assets/fair-play.svelte-Bmpc51PE.js","assets/faults-CKWxeOXZ.js","assets/index-BPnqa8YA.js","assets/index-Dg36swNj.css","assets/my-games.svelte-CXqGRFwI.js","assets/pause-CceRKCB7.js","assets/player-Bd-T14GD.js","assets/profile-address-gYrTpiIG.js","assets/records-DKddDyVm.js","assets/records_bg-B7Awp-fk.wasm","assets/requests-Dc0DOMgy.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-hcKGJCLp.js","assets/rules-in-words-icCOZOOE.js","assets/rules_bg-B5OBbSUo.wasm","assets/save-file-Cq7yuvfe.js","assets/session-DnE6zNe7.js","assets/swords-CwjM-BE2.js","assets/sync.svelte-Dz9S-hVV.js","assets/time-control-BeR0Xkcc.js","assets/trash-CKixsJ-0.js","assets/unsent-moves.svelte-B2EvHwBr.js","assets/watch.svelte-CvEZAW3I.js","assets/wording-DjywC9gW.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

