const BUILD = {"id":"1bbb6fa418f85188","files":["assets/AccountScreen-ClbYS6qh.css","assets/AccountScreen-Du6UA645.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-Ck_f5nRA.js","assets/ChoiceCard-BVJfpPaC.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-DxpctVd8.css","assets/ClockChoice-sr4GnSHP.js","assets/ClockFace-CLCIt7jQ.js","assets/ClockFace-DQnkjKZS.css","assets/CopyField-CJlU21Xv.css","assets/CopyField-D6GKWiaY.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-mCFjTDGj.js","assets/GameOptionsFields-BXoovjyh.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-CEanxKBh.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-VTsDQpMB.js","assets/HelpScreen-CBxdePdi.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteButton-DEwHqTu7.js","assets/InviteDialog-CbbqMd6i.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-DhWfdtwT.js","assets/NewGameDialog-Bzu0m54E.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-C8Ctrs_j.js","assets/OnlineScreen-Bs_PJZfH.js","assets/OnlineScreen-tM7KW6cC.css","assets/Page-CB36-UFl.css","assets/Page-Cv5qN60h.js","assets/ProfileScreen-Cd1gknO-.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-DpaOIGo7.js","assets/RanksScreen-A_jgeLpb.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-DfHEVWGR.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-CXhwPTTR.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-PIxHHtsn.js","assets/RulesRow-DFFhIIWJ.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-BO0Uj_Eg.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-Cl3HbEWG.js","assets/Section-CRdwcvDY.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-DT_D2tFG.js","assets/SettingsDialog-C64vQbDt.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-BWKBm-lt.js","assets/Standings-2SEjvpT3.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-B2WU46M-.js","assets/StorageCaution-C-EQYP3G.css","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-DlIJYNPl.js","assets/WinList-C1CObqIf.js","assets/WinList-DZmTDzXh.css","assets/chosen-rules-BCL8KB3r.js","assets/circle-check-BRcqpxfD.js","assets/cloud-off-eVudrw3d.js","assets/copy-AO9se4by.js","assets/de-first-BiwEQAfW.js","assets/de-later-CsybqraK.js","assets/en-first-DHobf4AS.js","assets/en-later-B4y38dJH.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-B8E6kt9Y.js","assets/eye-off-CT-O2laz.js","assets/failures-BnOXu3Ed.js","assets/fair-play.svelte-CNgka0Lj.js","assets/faults-CATofnxu.js","assets/index-Dg36swNj.css","assets/index-Dge5E3cW.js","assets/my-games.svelte-DZKqM2i2.js","assets/pause-D30CSH1L.js","assets/player-BCOK2Jcw.js","assets/profile-address-DUznCN59.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-CsNPon3v.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-WhjSMr0M.js","assets/rules-in-words-Dww67pB8.js","assets/rules_bg-WK6PB0Or.wasm","assets/save-file-B769ClR9.js","assets/session-DiX7wamg.js","assets/swords-BzQmOuiP.js","assets/sync.svelte-8N_CKGs2.js","assets/time-control-DzlxbnDQ.js","assets/trash-D3QIrLlF.js","assets/unsent-moves.svelte-DP7ydw6W.js","assets/watch.svelte-BmZciLpO.js","assets/wording-CyZDTW1C.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

