import { colourOf } from '../../services/narration/sides.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Outlook } from '../../shared/wasm/engine.ts';
import { otherSide, type Side } from '../../shared/wasm/rules.ts';

/** How the game should end, for a move by `side`. An estimate never reads as certain. */
export function describeOutlook({ result, proven, within }: Outlook, side: Side): string {
  if (result === 'draw') return proven ? t.study.provenDraw : t.study.likelyDraw;
  const colour = colourOf(result === 'win' ? side : otherSide(side));
  if (!proven) return t.study.likelyWin({ colour });
  if (!within) return t.study.provenWin({ colour });
  return t.study.winsWithin({ colour, moves: Math.ceil(within / 2) });
}

/** The mover's chances from 0 to 100. Only a proof gets either end. */
export function chances({ expectation, proven }: Outlook): number {
  const percent = Math.round(100 * expectation);
  return proven ? percent : Math.min(99, Math.max(1, percent));
}

/** Nothing in a draw, or without tables. */
export const describeDistance = (plies: number | undefined): string | undefined =>
  plies ? t.analysis.nextRemoval({ moves: Math.ceil(plies / 2) }) : undefined;
