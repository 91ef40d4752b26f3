const BUILD = {"id":"f1b5b2f173c81577","files":["assets/AccountScreen-Bt4ndc3k.css","assets/AccountScreen-UGTKj1F8.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-yK1yTxom.js","assets/ChoiceCard-DGdCBT-1.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-C1od2_IX.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-DQnkjKZS.css","assets/ClockFace-DkBN2Sa-.js","assets/CodeForm-B7ZZdjd_.css","assets/CodeForm-lQtZyVP6.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-CnWKrCD_.js","assets/Exercise-CKNCcgMG.js","assets/Exercise-Cp1WUA0g.css","assets/GameOptionsFields-DFU8MeiO.css","assets/GameOptionsFields-Dybiz60c.js","assets/GamePicture-B30sEXqm.js","assets/GamePicture-DVK-mHOc.css","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-iypebuB1.js","assets/HelpScreen-BsD2CggQ.js","assets/HelpScreen-COZ8r_JR.css","assets/InviteButton-CbSaBpbv.js","assets/InviteDialog-DkDa3i_X.js","assets/LearnScreen-29ce1XcJ.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-C2ahaDzT.css","assets/NewGameDialog-D25E4mvV.js","assets/Notice-20e0KwUE.js","assets/Notice-B7I11I5e.css","assets/OnlineScreen-DYrpFxMk.js","assets/OnlineScreen-DmJu1OLd.css","assets/Page-CB36-UFl.css","assets/Page-Cwk5oSjT.js","assets/ProfileScreen-BUNBJXg4.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-D9CIdszb.js","assets/QrCode-Bp9RWMGX.js","assets/QrCode-BxKfim8J.css","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-OlES53EX.js","assets/ReviewScreen-C0rDB1WU.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-8lKkprmB.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-CunevM_y.js","assets/RulesRow-CdTTb-lg.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-C1gTc4t6.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-BcOFPXHm.js","assets/Section-D6clJmOg.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-BFoTTriC.js","assets/SettingsDialog-B9woPblm.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BQ3GbtZ8.js","assets/ShareDialog-BV3stBOX.css","assets/Standings-BoBVkROo.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-ChfRGm4r.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-HPUE4TNd.js","assets/TournamentsScreen-CKp-2Lgx.css","assets/TournamentsScreen-z8gFLsE9.js","assets/UnfinishedGames-Cjc_QODF.css","assets/UnfinishedGames-Dnx6I2lL.js","assets/WinList-BVsUX9ex.js","assets/WinList-ldLGe_wm.css","assets/analyses-CQwKo5cf.js","assets/chosen-rules-_XNqJF7n.js","assets/circle-check-4ZJ9F2mz.js","assets/clone-DL4Mv8Fy.js","assets/cloud-off-bA8cS2yb.js","assets/coming-back-CbMuExkm.js","assets/copy-XIByQIeW.js","assets/de-first-NrQ8XPjD.js","assets/de-later-C48gyRXz.js","assets/digest-B3GJhr4J.js","assets/download-lCZQLsdW.js","assets/en-first-CbEWQlfu.js","assets/en-later-VQ8wKDgP.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-BR9lkJtq.js","assets/eye-off-Brfliq2R.js","assets/facts-jJlyzAvg.js","assets/failures--ltsd22f.js","assets/fair-play.svelte-CSDJmoM1.js","assets/faults-DZfIk3p_.js","assets/finished-games-BLx3pJuK.js","assets/folder-open-DzEucyQV.js","assets/index-Dg36swNj.css","assets/index-cL3EoYmD.js","assets/inviting-CJcrQwjm.js","assets/minus-GVRNW0qb.js","assets/my-games.svelte-WVh5X9CF.js","assets/pause-C6lFYA73.js","assets/player-DPD93to5.js","assets/profile-address-5RVCzUXs.js","assets/puzzles-C1opkPFT.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-CKxKSAUd.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-DaZcrawB.js","assets/rules-in-words-Dgjh_RJv.js","assets/rules_bg-WK6PB0Or.wasm","assets/session-3innYH8x.js","assets/share-2-DaNmTmv4.js","assets/submission.svelte-CYF-Hlh_.js","assets/swords-UP5kc2Mq.js","assets/sync.svelte-DLSQ_8Vd.js","assets/sync.svelte-PP2yJO8Q.js","assets/time-control-BzKWILu3.js","assets/trash-BnBuR4Q2.js","assets/unfinished-H4MHUIcW.js","assets/unsent-moves.svelte-CbcwELrT.js","assets/watch.svelte-CoEE_3oL.js","assets/watch.svelte-Cux-fP2b.js","assets/wording-D_gLutSg.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

