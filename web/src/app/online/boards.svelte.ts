import { untrack } from 'svelte';
import type { OnlineGame } from '../../api/types.ts';
import { myGames } from '../../services/online/my-games.svelte.ts';
import { isShown } from '../../services/online/on-screen.ts';
import { currentRoute, navigate, redirect } from '../../shared/router/router.svelte.ts';

/** A game with days for each move can wait until its player comes. */
const isCalling = ({ tournament, moves, clock }: OnlineGame) =>
  tournament !== null && moves.length < 2 && !(clock && 'days' in clock);

/** Takes the player to each game of a tournament as it begins, once. */
export function takeToBoards(): void {
  const called: string[] = [];
  $effect(() => {
    const game = myGames.games.find((game) => isCalling(game) && !called.includes(game.id));
    if (!game) return;
    called.push(game.id);
    untrack(() => {
      const { screen, path } = currentRoute();
      if (path.endsWith('/projector') || myGames.games.some(({ id }) => isShown(id))) return;
      // From one board straight to the next, so that Back still leads to the tournament.
      (screen === 'online' && path ? redirect : navigate)('online', game.id);
    });
  });
}
