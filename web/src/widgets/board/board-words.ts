import type { BoardWords, Marks, Men } from '../../board/types.ts';
import { colourOf } from '../../services/narration/sides.ts';
import { formatList, sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { SIDES, type Point, type Side } from '../../shared/wasm/rules.ts';

/** What screen readers hear of a board. */
export const boardWords = (label = t.board.board): BoardWords => ({
  label,
  keys: t.board.keys,
  point: pointLabel,
  men: describeMen,
});

/** All that the eye sees on a point. */
function pointLabel(point: Point, men: Men, marks: Marks): string {
  const side = men[point];
  return [
    point,
    side ? t.board.man({ colour: colourOf(side) }) : t.board.empty,
    marks.selected === point && t.board.selected,
    marks.targets?.includes(point) && t.board.target,
    marks.removable?.includes(point) && t.board.removable,
    marks.last?.to === point && t.board.lastMove,
    marks.focus?.includes(point) && t.board.focus,
  ]
    .filter(Boolean)
    .join(', ');
}

function describeMen(men: Men, all: readonly Point[]): string {
  const describe = (side: Side) => {
    const [colour, points] = [colourOf(side), all.filter((point) => men[point] === side)];
    if (points.length === 0) return t.board.noMen({ colour });
    return t.board.men({ colour, points: formatList(points) });
  };
  return sentences(...SIDES.map(describe));
}
