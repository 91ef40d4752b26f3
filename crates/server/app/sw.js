const BUILD = {"id":"b8dff8ddabe62dc3","files":["assets/AccountScreen-Bt4ndc3k.css","assets/AccountScreen-Cu4jaICg.js","assets/AnalysisScreen-CMfvqWoW.css","assets/AnalysisScreen-DHpGndOt.js","assets/ChoiceCard-BBS0aK3F.js","assets/ChoiceCard-DOXshN3e.css","assets/ClockChoice-Ac7NiONZ.js","assets/ClockChoice-DxpctVd8.css","assets/ClockFace-C5CRyPWt.js","assets/ClockFace-DQnkjKZS.css","assets/CodeForm-B7ZZdjd_.css","assets/CodeForm-C4Ia6iFe.js","assets/CopyField-BA8zyqF-.js","assets/CopyField-CJlU21Xv.css","assets/Exercise-Cp1WUA0g.css","assets/Exercise-M12AS5Ud.js","assets/GameOptionsFields-DFU8MeiO.css","assets/GameOptionsFields-JP7a9Izb.js","assets/GamePicture-DVK-mHOc.css","assets/GamePicture-tY22mEV5.js","assets/GamesScreen-DgqpZdR6.css","assets/GamesScreen-I4eWXbua.js","assets/HelpScreen-COZ8r_JR.css","assets/HelpScreen-CuXf_-16.js","assets/InviteButton-h9JPMia0.js","assets/InviteDialog-Cyd3GHeL.js","assets/LearnScreen-BAbyNQiy.js","assets/LearnScreen-C2gn44T-.css","assets/NewGameDialog-CB5TmXVm.js","assets/NewGameDialog-CFgUP_Ji.css","assets/Notice-B7I11I5e.css","assets/Notice-ne1J1HK4.js","assets/OnlineScreen-BTjb7zUD.js","assets/OnlineScreen-DmJu1OLd.css","assets/Page-CB36-UFl.css","assets/Page-Dw6NFvR6.js","assets/ProfileScreen-D5khZZ1_.js","assets/ProfileScreen-DgSMAivg.css","assets/PuzzlesScreen-Cbt4gGul.css","assets/PuzzlesScreen-geLklWtw.js","assets/QrCode-BxKfim8J.css","assets/QrCode-DFBWE33p.js","assets/RanksScreen-DmrY2qjP.css","assets/RanksScreen-hN-URnax.js","assets/ReviewScreen-CeGe4Klu.js","assets/ReviewScreen-xm2my2gY.css","assets/RulesDialog-Du7BN9ZG.js","assets/RulesInForce-B6SwSvCy.css","assets/RulesInForce-CmEq2Odj.js","assets/RulesRow-DHrXCxpq.css","assets/RulesRow-D_Od5a-C.js","assets/SameScreenClock-DKTkSA68.js","assets/SavedRow-BTCvZ8G6.css","assets/SavedRow-mcvDJQvi.js","assets/Section-DnRLMKrh.js","assets/Section-ZxP9IXM-.css","assets/Segmented-B-t7FYHe.css","assets/Segmented-BY53l24D.js","assets/SettingsDialog-B8RGiBeM.js","assets/SettingsDialog-Cn0hZQDf.css","assets/ShareDialog-BV3stBOX.css","assets/ShareDialog-dJBwngDq.js","assets/Standings-B2tT_NI_.js","assets/Standings-DOTK3mVP.css","assets/StorageCaution-C-EQYP3G.css","assets/StorageCaution-DIjxF5W6.js","assets/Thumbnail-CDRDPBXq.js","assets/Thumbnail-CsE3LC2j.css","assets/TournamentsScreen-DMXM8OT3.css","assets/TournamentsScreen-DowBYPd5.js","assets/WinList-DzZ4zxYJ.js","assets/WinList-ldLGe_wm.css","assets/analyses-CbyE5rkv.js","assets/chosen-rules-BG85lNyJ.js","assets/circle-check-DWf8l_7b.js","assets/clone-BrmQIBPd.js","assets/cloud-off-Bql-nEad.js","assets/coming-back-DxZ01ew6.js","assets/copy-b9Qb8biF.js","assets/de-first-NrQ8XPjD.js","assets/de-later-BIYwGGa4.js","assets/digest-B3GJhr4J.js","assets/download-CaWaX1RA.js","assets/en-first-CbEWQlfu.js","assets/en-later-CRNzv5j8.js","assets/engine_bg-CpD1_Ye2.wasm","assets/eye-DusqWiK3.js","assets/eye-off-C3w5EK5_.js","assets/facts-SU7Zpugc.js","assets/failures-B7g6puvY.js","assets/fair-play.svelte-ZpVb7OHF.js","assets/faults-Eryxo7j0.js","assets/finished-games-QZ9jG6Re.js","assets/folder-open-SZAu2Dki.js","assets/index-BDyZM6yH.js","assets/index-Dg36swNj.css","assets/inviting-BJFh4ZNz.js","assets/minus-pSOxdpZR.js","assets/my-games.svelte-msCzswqf.js","assets/pause-K8RPNrJz.js","assets/player-CcGcnPOh.js","assets/profile-address-piwNTJ1a.js","assets/puzzles-BvL-KDLY.js","assets/records-B-G_hMs2.js","assets/records_bg-DWD-VTlt.wasm","assets/requests-BinKj88P.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rotate-ccw-DY1o4WJH.js","assets/rules-in-words-Bu-YfFTu.js","assets/rules_bg-WK6PB0Or.wasm","assets/session--gCB0pwv.js","assets/share-2-Dcan_0Y8.js","assets/submission.svelte-DsHDdWL9.js","assets/swords-CC9V0jxI.js","assets/sync.svelte-DscNZTv9.js","assets/sync.svelte-sE5n-qtw.js","assets/time-control-BXIrdWXs.js","assets/trash-XAT3po6B.js","assets/unsent-moves.svelte-BuYP9je3.js","assets/watch.svelte-BNxaJPDl.js","assets/watch.svelte-DzeM6M9N.js","assets/wording-Cc61C_zu.js","assets/worker-BGd5Zs3q.js","icon-192.png","icon-512.png","icon.svg","index.html","manifest.webmanifest"]};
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

