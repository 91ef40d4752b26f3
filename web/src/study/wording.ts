import { sideName } from '../messages/game.ts';
import { t } from '../messages/study.ts';
import { playSound } from '../ui/sound.ts';
import { otherSide, type Ply, type Side } from '../wasm/rules.ts';
import type { Outlook } from '../wasm/study.ts';

/** How the game should end, for a move by `side`. An estimate never reads as certain. */
export function describeOutlook({ result, proven, within }: Outlook, side: Side): string {
  if (result === 'draw') return proven ? t.provenDraw : t.likelyDraw;
  const winner = sideName(result === 'win' ? side : otherSide(side));
  if (!proven) return t.likelyWin(winner);
  return within ? t.winsWithin(winner, Math.ceil(within / 2)) : t.provenWin(winner);
}

/** The mover's chances from 0 to 100. Only a proof gets either end. */
export function chances({ expectation, proven }: Outlook): number {
  const percent = Math.round(100 * expectation);
  return proven ? percent : Math.min(99, Math.max(1, percent));
}

export function soundPly({ step, removed }: Ply): void {
  playSound(removed ? 'take' : step.from ? 'slide' : 'place');
}
