import { untrack } from 'svelte';
import { hostOf, seatOf } from '../../api/online-game.ts';
import type { OnlineGame } from '../../api/types.ts';
import { playSound } from '../../services/narration/sound.ts';
import { myGames } from '../../services/online/my-games.svelte.ts';
import { isShown, isShownInAnyTab } from '../../services/online/on-screen.ts';
import { nameOf } from '../../services/online/wording.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { navigate } from '../../shared/router/router.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { otherSide } from '../../shared/wasm/rules.ts';

const TOAST = 'online-call';

/** Tells the player when a game that is not on the screen starts or comes to their turn. */
export function callToGames(): void {
  let called = $state<string>();
  /** What was stored is no news, and nor is what a player finds on signing in. */
  let player = untrack(() => myGames.playerId);
  let known = untrack(occasions).map(({ key }) => key);

  $effect(() => {
    const all = occasions();
    const news = all.find(
      ({ key, game }) => !known.includes(key) && !untrack(() => isShown(game.id)),
    );
    const arrived = player !== myGames.playerId;
    [known, player] = [all.map(({ key }) => key), myGames.playerId];
    if (!news || arrived) return;
    called = news.game.id;
    untrack(() => call(news.game));
  });

  $effect(() => {
    if (isShown(called) || !myGames.games.some(({ id }) => id === called)) toasts.dismiss(TOAST);
  });
}

function occasions(): { key: string; game: OnlineGame }[] {
  const started = myGames.games.filter(({ status }) => status === 'playing');
  return [
    ...myGames.waiting.map((game) => ({ key: `${game.id} ${game.moves.length}`, game })),
    ...started.map((game) => ({ key: game.id, game })),
  ];
}

function call(game: OnlineGame): void {
  const side = seatOf(game, myGames.playerId);
  const name = nameOf(side ? game[otherSide(side)] : hostOf(game));
  const words = t.online.calls;
  const text = side ? (game.moves.length > 0 ? words.turn : words.started) : words.challenge;
  const action = { label: words.open, run: () => navigate('online', game.id) };
  toasts.show(text({ name }), { id: TOAST, action });
  void isShownInAnyTab(game.id).then((shown) => shown || playSound('call'));
}
