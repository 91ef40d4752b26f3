import type { Moves } from '../../game/game.ts';
import { movesOf } from './facts.ts';
import { guardOf } from './in-play.ts';
import { myGames } from './my-games.svelte.ts';

const guards = $derived(
  myGames.games
    .filter(({ status }) => status === 'playing')
    .map((game) => ({ made: Date.parse(game.created_at), touches: guardOf(movesOf(game)) })),
);

/**
 * Whether advice on this line would be help with a game that the player has under way online.
 * A game that `ended` before that one was made is no copy of it, however alike the two are.
 */
export const isInPlay = (line: Moves, ended = Infinity): boolean =>
  guards.some(({ made, touches }) => made < ended && touches(line));
