// The words for a verdict on a move, and for its cause.

import type { Judged } from '../../services/engine/reviewer.ts';
import { colourOf } from '../../services/narration/sides.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Explanation, Judgement } from '../../shared/wasm/engine.ts';
import { otherSide, playMove, type Ply, type Side } from '../../shared/wasm/rules.ts';

export type Verdict = Judgement['verdict'];

/** A poor move's `why` comes a moment after its verdict. */
export type Explained = Judged & { why?: Explanation };

export interface Remark {
  title: string;
  text: string;
  verdict?: Verdict;
  /** Whether what it says is proven. None when it judges nothing. */
  proven?: boolean;
  /** Heard first, by those who cannot see the board. */
  spoken?: string;
  comment?: string;
}

export const isPoor = ({ verdict }: Judgement) => verdict === 'blunder' || verdict === 'mistake';

/** Whether its line begins with the better move, and so gives that away. */
export const isMissed = ({ cause }: Explanation) => cause.startsWith('misses');

/** Whether its line goes on from the poor move to something that can be seen. */
export const showsHarm = ({ cause }: Explanation) =>
  cause.startsWith('allows') || cause === 'out-of-moves';

/** What a move by `side` allowed or missed. */
export function describeCause(why: Explanation, side: Side): string {
  const words = t.review.causes[why.cause];
  const colour = colourOf(why.cause.startsWith('allows') ? otherSide(side) : side);
  const moves = Math.ceil(why.moves.length / 2);
  return typeof words === 'string' ? words : words({ colour, moves });
}

/** Why a move by `side` got its verdict. */
export function describeVerdict(judgement: Explained, side: Side): string {
  const { verdict, proven, why, best, played } = judgement;
  const certainty = proven ? 'proven' : 'likely';
  const [before, after] = [best.outlook.result, played.outlook.result];
  if (verdict === 'forced') return t.review.onlyMove;
  if (!isPoor(judgement))
    return before === 'loss'
      ? t.review.nothingSaves[certainty]
      : t.review.keeps[verdict === 'best' ? 'best' : 'good'];
  const change =
    verdict === 'mistake' || before === after
      ? (before === 'loss' ? t.review.worseStill : t.review.harder)({ colour: colourOf(side) })
      : t.review[before === 'draw' ? 'drawToLoss' : after === 'draw' ? 'winToDraw' : 'winToLoss'][
          certainty
        ];
  const cause = why && describeCause(why, side);
  return why?.cause.startsWith('deep') ? sentences(change, cause) : sentences(cause, change);
}

/** The answer to `ply` with which its harm begins. */
export function answerIn(judgement: Explained | undefined, ply: Ply): Ply | undefined {
  const move = judgement?.why?.cause.startsWith('allows') && judgement.why.moves[1];
  return move ? playMove(ply.after.text, move) : undefined;
}
