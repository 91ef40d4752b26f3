const BUILD = {"id":"0e4bc9b55e84f095","files":["assets/AccountScreen-Bt4ndc3k.css","assets/AccountScreen-GKOkZPab.js","assets/AnalysisScreen-Bj_nc9vz.js","assets/AnalysisScreen-CMfvqWoW.css","assets/ChoiceCard-BOQzgTCQ.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-DbxjF299.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-BIlI9Zkz.js","assets/ClockFace-DQnkjKZS.css","assets/CodeForm-B7ZZdjd_.css","assets/CodeForm-ByCZH3CA.js","assets/CopyField-CJlU21Xv.css","assets/CopyField-q2hyDwC_.js","assets/Exercise-Cp1WUA0g.css","assets/Exercise-QJmGzGzG.js","assets/GameOptionsFields--2qKgyHJ.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GamePicture-DVK-mHOc.css","assets/GamePicture-DzXZkgVv.js","assets/GamesScreen-B3XaFq5r.js","assets/GamesScreen-DgqpZdR6.css","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-qyg1k1n0.js","assets/InviteButton-CM74eTak.js","assets/InviteDialog-DiwldnaG.js","assets/LearnScreen-C2gn44T-.css","assets/LearnScreen-k80JJQRp.js","assets/NewGameDialog-BD2zTkpg.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-Cp3kno9G.js","assets/OnlineScreen-DTaUPVjv.js","assets/OnlineScreen-DmJu1OLd.css","assets/Page-9jnOcuGy.js","assets/Page-CB36-UFl.css","assets/ProfileScreen-BmUAr2Fj.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-DJrIcDq0.js","assets/QrCode-BxKfim8J.css","assets/QrCode-DPpLvANk.js","assets/RanksScreen-BGmkTMre.js","assets/RanksScreen-DmrY2qjP.css","assets/ReviewScreen-DxFWxmBD.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-BORtb50r.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-Boev_XkU.js","assets/RulesRow-C1ReJPX6.js","assets/RulesRow-DHrXCxpq.css","assets/SameScreenClock-Bja0yUCa.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-CRGrCbcH.js","assets/Section-DtjADYj3.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-D-bVfnfN.js","assets/SettingsDialog-Cn0hZQDf.css","assets/SettingsDialog-DKyN-H2A.js","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-DAsLlIe1.js","assets/Standings-BmzX8_LV.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-GUEF0ZmS.js","assets/Thumbnail-CsE3LC2j.css","assets/Thumbnail-Cy5wFkKk.js","assets/TournamentsScreen-DMXM8OT3.css","assets/TournamentsScreen-GD7e7hne.js","assets/WinList-ldLGe_wm.css","assets/WinList-tRfzDUb1.js","assets/analyses-BjXTBGsJ.js","assets/chosen-rules-C2E4cR-D.js","assets/circle-check-Im34p0Zl.js","assets/clone-BXGOSZQU.js","assets/cloud-off-lNLiQNy9.js","assets/coming-back-BqRgrcJa.js","assets/copy-DZUcejI4.js","assets/de-first-NrQ8XPjD.js","assets/de-later-CsKd6-qV.js","assets/digest-B3GJhr4J.js","assets/download-DZAHEDwc.js","assets/en-first-CbEWQlfu.js","assets/en-later-B4Bwt5M3.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-CyGh9xe9.js","assets/eye-off-DxFz1JiU.js","assets/facts-C8owrYMM.js","assets/failures-Cg3Feryd.js","assets/fair-play.svelte-BYAQ2RzK.js","assets/faults-DU9o0O8f.js","assets/finished-games-CoNOeyI0.js","assets/folder-open-C-CTJ_2d.js","assets/index-Dg36swNj.css","assets/index-EbJ9ELBO.js","assets/inviting-BZ8VYsVI.js","assets/minus-BmEDlZVk.js","assets/my-games.svelte-D2lGJida.js","assets/pause-C4zV1qdO.js","assets/player-a5cYIo_R.js","assets/profile-address-BsqAuioG.js","assets/puzzles-DucCFKBI.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-D2_9xx6K.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-CaEYoqaD.js","assets/rules-in-words-EOR9LR53.js","assets/rules_bg-WK6PB0Or.wasm","assets/session-CwlAcdJb.js","assets/share-2-CSim_gkO.js","assets/submission.svelte-bfCGF-VA.js","assets/swords-CDpG01Vt.js","assets/sync.svelte-C0zB3rxT.js","assets/sync.svelte-arNTz3QO.js","assets/time-control-BOVMj1mZ.js","assets/trash-Ckmgt6Me.js","assets/unsent-moves.svelte-BsYxyn6V.js","assets/watch.svelte-DIB9TpTm.js","assets/watch.svelte-jLCQd9Zv.js","assets/wording-D2hOxHUW.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

