// A game of the server in the app's own terms.

import { seatOf, type Snapshot } from '../../api/online-game.ts';
import type { OnlineGame } from '../../api/types.ts';
import type { Countdown } from '../../game/clock.ts';
import type { GameEnding } from '../../game/game-record.ts';
import { positionOf, type Moves } from '../../game/game.ts';
import { areKnownRules } from '../../game/stored-rules.ts';
import type { TimeControl } from '../../game/time-control.ts';
import {
  playMove,
  replayMoves,
  STANDARD,
  startPosition,
  type Side,
} from '../../shared/wasm/rules.ts';

const WINNERS: Partial<Record<string, Side>> = { '1-0': 'white', '0-1': 'black' };

export function timeControlOf({ clock }: OnlineGame): TimeControl | null {
  if (!clock) return null;
  return 'days' in clock
    ? { days: clock.days }
    : { seconds: clock.seconds, increment: clock.increment };
}

export function timeOf({ game: { clock }, at }: Snapshot, side: Side): Countdown | undefined {
  if (!clock) return undefined;
  return { ms: clock[`${side}_ms`], since: clock.running === side ? at : undefined };
}

/** None for a game that goes on or was aborted. */
export function endingOf({ result, reason }: OnlineGame): GameEnding | null {
  return result && reason && reason !== 'aborted'
    ? { winner: WINNERS[result] ?? null, reason }
    : null;
}

/** Keeps the positions that `known` has already, so that what belongs to one is not lost. */
export function replay(rules: string, moves: readonly string[], known?: Moves): Moves {
  const start = known?.start ?? startPosition(rules);
  if (!known?.plies.length) return { start, plies: replayMoves(start.text, [...moves]) };
  const differs = known.plies.findIndex(({ text }, index) => text !== moves[index]);
  if (differs < 0 && moves.length === known.plies.length) return known;
  const plies = known.plies.slice(0, differs < 0 ? undefined : differs);
  for (const move of moves.slice(plies.length)) {
    plies.push(playMove(positionOf({ start, plies }).text, move));
  }
  return { start, plies };
}

/** A game by rules that this release does not know is never replayed. */
export const movesOf = ({ rules, moves }: OnlineGame): Moves =>
  areKnownRules(rules) ? replay(rules, moves) : replay(STANDARD, []);

/** Whether it is this player's turn, or they have yet to answer its challenge. */
export function waitsFor(game: OnlineGame, player: string): boolean {
  if (game.status === 'waiting') return game.opponent?.id === player;
  if (game.status === 'over' || !areKnownRules(game.rules)) return false;
  return seatOf(game, player) === positionOf(movesOf(game)).turn;
}
