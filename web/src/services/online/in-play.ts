// Advice on a game that goes on against a person would be cheating.

import { FREE_MOVES } from '../../game/clock.ts';
import { positionOf, type Moves } from '../../game/game.ts';
import { legalSteps, playMove, SIDES, type Position } from '../../shared/wasm/rules.ts';

/** Without the count towards the draw, which a position that is set up by hand need not have. */
const keyOf = (position: Position): string =>
  [position.turn, ...SIDES.map((side) => `${position[side].men} ${position[side].hand}`)].join('/');

function nextPositions({ text }: Position): Position[] {
  return legalSteps(text)
    .flatMap((step) =>
      step.removable.length > 0 ? step.removable.map((man) => `${step.text}x${man}`) : step.text,
    )
    .map((move) => playMove(text, move).after);
}

/**
 * A test for lines that would tell something about the game: those that pass through the position
 * where it stands, or end in one that it has had or may have next. Before both sides have moved, only
 * the position itself counts, since every game begins much alike.
 */
export function guardOf(game: Moves): (line: Moves) => boolean {
  if (game.plies.length === 0) return () => false;
  const latest = positionOf(game);
  const standing = keyOf(latest);
  if (game.plies.length < FREE_MOVES) return (line) => keyOf(positionOf(line)) === standing;
  const earlier = game.plies.slice(FREE_MOVES - 1).map(({ after }) => after);
  const near = new Set([...earlier, ...nextPositions(latest)].map(keyOf));
  return (line) =>
    near.has(keyOf(positionOf(line))) ||
    [line.start, ...line.plies.map(({ after }) => after)].some((one) => keyOf(one) === standing);
}
