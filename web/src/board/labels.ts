import { t } from '../messages/board.ts';
import { sideName } from '../messages/game.ts';
import { SIDES } from '../storage/game-record.ts';
import type { Point } from '../wasm/rules.ts';
import { POINTS } from './geometry.ts';
import type { Marks, Men } from './types.ts';

/** All that the eye sees on a point, for a screen reader. */
export function pointLabel(point: Point, men: Men, marks: Marks): string {
  const side = men[point];
  return [
    point,
    side ? t.man(sideName(side)) : t.empty,
    marks.selected === point && t.selected,
    marks.targets?.includes(point) && t.target,
    marks.removable?.includes(point) && t.removable,
    marks.last?.to === point && t.lastMove,
    marks.focus?.includes(point) && t.focus,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Where each side's men stand. */
export function describeMen(men: Men): string {
  return SIDES.map((side) => {
    const points = POINTS.filter((point) => men[point] === side);
    return `${sideName(side)}: ${points.join(', ') || t.noMen}.`;
  }).join(' ');
}
