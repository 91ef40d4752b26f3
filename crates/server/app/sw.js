const BUILD = {"id":"73bb65f01c5033b9","files":["assets/AccountScreen-Bt4ndc3k.css","assets/AccountScreen-CN0WelJ5.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-DPnY25nR.js","assets/ChoiceCard-D6lbvWlx.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-DxpctVd8.css","assets/ClockChoice-dFf2Xwb6.js","assets/ClockFace-Bmay9GLj.js","assets/ClockFace-DQnkjKZS.css","assets/CodeForm-1k5fUKwn.js","assets/CodeForm-B7ZZdjd_.css","assets/CopyField-BRCixt7g.js","assets/CopyField-CJlU21Xv.css","assets/Exercise-BzlBB4S0.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-Bn3vFaLp.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-7_HE0B09.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-CsAphfnJ.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-DRa-mRbD.js","assets/InviteButton-kTnopFB7.js","assets/InviteDialog-CPj-_gI1.js","assets/LearnScreen-BkaWpzAk.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-C2ahaDzT.css","assets/NewGameDialog-CHm8aRu6.js","assets/Notice-B7I11I5e.css","assets/Notice-BwoaVUzc.js","assets/OnlineScreen-DmJu1OLd.css","assets/OnlineScreen-HastMC8l.js","assets/Page-BupvMClw.js","assets/Page-CB36-UFl.css","assets/ProfileScreen-8Naef_sB.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-DEGcBET1.js","assets/QrCode-BxKfim8J.css","assets/QrCode-C5_Jv-Cn.js","assets/RanksScreen-Cyo0xkka.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-Bhv8J6XP.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-Dp9qSHnN.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-BsZtwKRC.js","assets/RulesRow-D67eZHHU.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-TKceBsMS.js","assets/SavedRow-BIDk7DYE.js","assets/SavedRow-BTCvZ8G6.css","assets/Section-ZxP9IXM-.css","assets/Section-tMLsOAgI.js","assets/Segmented-B-t7FYHe.css","assets/Segmented-CfYZAV6f.js","assets/SettingsDialog-Cn0hZQDf.css","assets/SettingsDialog-CnftTV1R.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-QLEY7SH4.js","assets/Standings-CtVc4kK5.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-C3FjeCE0.js","assets/Thumbnail-BHymxwTE.js","assets/Thumbnail-CsE3LC2j.css","assets/TournamentsScreen-CKp-2Lgx.css","assets/TournamentsScreen-CLcs22Tc.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-I1DZeHk7.js","assets/WinList-CTlFuppN.js","assets/WinList-ldLGe_wm.css","assets/analyses-B0jrtkkO.js","assets/chosen-rules-Boo_enQE.js","assets/circle-check-3yob0JOT.js","assets/clone-WkgWl38e.js","assets/cloud-off-DPq8TQqK.js","assets/coming-back-CzX8sk0O.js","assets/copy-hxcroCBk.js","assets/de-first-NrQ8XPjD.js","assets/de-later-C48gyRXz.js","assets/digest-B3GJhr4J.js","assets/download-D8jjy5Wk.js","assets/en-first-CbEWQlfu.js","assets/en-later-VQ8wKDgP.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-AM32FLXs.js","assets/eye-off-DoAJ_GKt.js","assets/facts-CvoWMkfF.js","assets/failures-CzuReDZ3.js","assets/fair-play.svelte-IgfxjxG5.js","assets/faults-Bbw1z-XX.js","assets/finished-games-Dj82RiO8.js","assets/folder-open-cWGs3LiU.js","assets/index-D4uuovEB.js","assets/index-Dg36swNj.css","assets/inviting-BRBpjui-.js","assets/minus-D4z22Y-9.js","assets/my-games.svelte-B9XvjfO8.js","assets/pause-M9YajEQy.js","assets/player-S4haFbEd.js","assets/profile-address-DS7r9-3a.js","assets/puzzles-gUlWZVoe.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-DgQuBrDX.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-BtgBSNE0.js","assets/rules-in-words-Ccrrj50j.js","assets/rules_bg-WK6PB0Or.wasm","assets/session-VWuKkEQg.js","assets/share-2-CisjKBiU.js","assets/submission.svelte-zq3bM99U.js","assets/swords-V4xGvrav.js","assets/sync.svelte-DhzSaXaF.js","assets/sync.svelte-KNEWczn0.js","assets/time-control-C1L6CDcp.js","assets/trash-BJ5DmWC6.js","assets/unfinished-P16Qrjmx.js","assets/unsent-moves.svelte-B2s_8GXJ.js","assets/watch.svelte-BmU0_OvF.js","assets/watch.svelte-Bn5t8kBe.js","assets/wording-M0YbHjYG.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

