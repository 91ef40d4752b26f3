import {
  FREE_MOVES,
  fullTime,
  timeLeft,
  timesAfterMoves,
  type Countdown,
} from '../../game/clock.ts';
import { positionOf, type Game } from '../../game/game.ts';
import type { Side } from '../../shared/wasm/rules.ts';

/** A side's time in a game of two players at one screen, if that has a clock. */
export function timeOf(game: Game, side: Side): Countdown | undefined {
  const { sameScreen, timing, result, updated } = game.record;
  if (!sameScreen?.clock || !timing) return undefined;
  const lastMove = game.plies.findLastIndex((ply) => ply.side === side);
  const ms =
    timesAfterMoves(sameScreen.clock, timing.spent)[lastMove] ?? fullTime(sameScreen.clock);
  if (positionOf(game).turn !== side || game.plies.length < FREE_MOVES) return { ms };
  const running = { ms, since: timing.since };
  return result ? { ms: timeLeft(running, updated) } : running;
}
