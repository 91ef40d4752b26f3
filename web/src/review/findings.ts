// What is made of the verdicts: the moves worth a second look, the course of the game, the words.

import { sideName } from '../messages/game.ts';
import { t } from '../messages/review.ts';
import { otherSide, type Ply, type Side } from '../wasm/rules.ts';
import type { Judgement, Outlook } from '../wasm/study.ts';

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

export interface Level {
  /** White's expectation, from 0 to 1. */
  share: number;
  proven: boolean;
}

/** How the game stands at its start, and after each move that has been judged. */
export function course(turns: readonly JudgedTurn[]): Level[] {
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
  const [mover, other] = [sideName(side), sideName(otherSide(side))];
  const [before, after] = [best.outlook.result, played.outlook.result];
  if (verdict === 'forced') return t.onlyMove;
  if (!isPoor(judgement))
    return before === 'loss'
      ? t.nothingSaves(proven)
      : t.keeps[verdict === 'best' ? 'best' : 'good'];
  const cause = oversight ? `${t.oversights[oversight](other)} ` : '';
  if (verdict === 'mistake' || before === after) {
    return cause + (before === 'loss' ? t.worseStill(mover) : t.harder(mover));
  }
  if (before === 'draw') return cause + t.drawToLoss(proven);
  return cause + (after === 'draw' ? t.winToDraw(proven) : t.winToLoss(proven));
}
