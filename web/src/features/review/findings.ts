// What is made of the verdicts: the moves worth a second look, the course of the game, the words.

import { colourOf } from '../../services/narration/sides.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Judgement, Outlook } from '../../shared/wasm/engine.ts';
import { otherSide, type Ply, type Side } from '../../shared/wasm/rules.ts';

export type Verdict = Judgement['verdict'];

/** A move of the game. */
export interface Turn {
  /** How many moves come before it. */
  index: number;
  number: number;
  ply: Ply;
}

export interface JudgedTurn extends Turn {
  judgement: Judgement;
}

export const isPoor = ({ verdict }: Judgement) => verdict === 'blunder' || verdict === 'mistake';

export function withVerdict(turns: readonly JudgedTurn[], verdict: Verdict, side?: Side) {
  return turns.filter(
    ({ judgement, ply }) => judgement.verdict === verdict && (!side || ply.side === side),
  );
}

/** The blunders, of one side or of both. Where there are none, the mistakes have to do. */
export function turningPoints(turns: readonly JudgedTurn[], side?: Side): JudgedTurn[] {
  const blunders = withVerdict(turns, 'blunder', side);
  return blunders.length > 0 ? blunders : withVerdict(turns, 'mistake', side);
}

export interface GraphPoint {
  /** White's expectation, from 0 to 1. */
  share: number;
  proven: boolean;
}

/** How the game stands at its start, and after each move that has been judged. */
export function course(turns: readonly JudgedTurn[]): GraphPoint[] {
  const level = ({ expectation, proven }: Outlook, side: Side) => ({
    share: side === 'white' ? expectation : 1 - expectation,
    proven,
  });
  return [
    ...turns.slice(0, 1).map(({ judgement, ply }) => level(judgement.best.outlook, ply.side)),
    ...turns.map(({ judgement, ply }) => level(judgement.played.outlook, ply.side)),
  ];
}

/** Why a move by `side` got its verdict. */
export function explain(judgement: Judgement, side: Side): string {
  const { verdict, proven, oversight, best, played } = judgement;
  const [mover, other] = [{ colour: colourOf(side) }, { colour: colourOf(otherSide(side)) }];
  const certainty = proven ? 'proven' : 'likely';
  const [before, after] = [best.outlook.result, played.outlook.result];
  if (verdict === 'forced') return t.review.onlyMove;
  if (!isPoor(judgement))
    return before === 'loss'
      ? t.review.nothingSaves[certainty]
      : t.review.keeps[verdict === 'best' ? 'best' : 'good'];
  const words = oversight && t.review.oversights[oversight];
  const cause = typeof words === 'function' ? words(other) : words;
  if (verdict === 'mistake' || before === after) {
    return sentences(cause, (before === 'loss' ? t.review.worseStill : t.review.harder)(mover));
  }
  if (before === 'draw') return sentences(cause, t.review.drawToLoss[certainty]);
  return sentences(cause, (after === 'draw' ? t.review.winToDraw : t.review.winToLoss)[certainty]);
}
