// Advice on a game that goes on against a person would be cheating.

import { positionOf, type Moves } from '../../game/game.ts';
import {
  legalSteps,
  nextRemovals,
  playMove,
  SIDES,
  type Position,
} from '../../shared/wasm/rules.ts';

/** Many games share their first moves, so those do not mark a line as a copy of this one. */
const OPENING_PLIES = 8;

/** Without the rules and the count towards the draw, which a position that is set up by hand need not share. */
const keyOf = (position: Position): string =>
  [position.turn, ...SIDES.map((side) => `${position[side].men} ${position[side].hand}`)].join('/');

function nextPositions({ text }: Position): Position[] {
  const completed = (move: string): string[] => {
    const men = nextRemovals(text, move);
    return men.length > 0 ? men.flatMap((man) => completed(`${move}x${man}`)) : [move];
  };
  return legalSteps(text)
    .flatMap((step) => completed(step.text))
    .map((move) => playMove(text, move).after);
}

/**
 * A test for lines that would tell something about the game: those that end where it stands or may
 * stand next. Past the opening, also those that pass through its position or end in an earlier one.
 */
export function guardOf(game: Moves): (line: Moves) => boolean {
  const { plies } = game;
  if (plies.length === 0) return () => false;
  const latest = positionOf(game);
  const standing = keyOf(latest);
  const earlier = plies.slice(OPENING_PLIES - 1).map(({ after }) => after);
  // After one move, the next positions would be a part of every game that begins alike.
  const next = plies.length > 1 ? nextPositions(latest) : [];
  const near = new Set([...earlier, latest, ...next].map(keyOf));
  if (earlier.length === 0) return (line) => near.has(keyOf(positionOf(line)));
  return (line) =>
    near.has(keyOf(positionOf(line))) ||
    [line.start, ...line.plies.map(({ after }) => after)].some((one) => keyOf(one) === standing);
}
