// What is made of the verdicts: the moves worth a second look, the course of the game, the accuracy.

import type { Outlook } from '../../shared/wasm/engine.ts';
import type { Ply, Side } from '../../shared/wasm/rules.ts';
import type { Explained, Verdict } from '../../widgets/study/verdicts.ts';

/** A move of the game. */
export interface Turn {
  /** How many moves come before it. */
  index: number;
  number: number;
  ply: Ply;
}

export interface JudgedTurn extends Turn {
  judgement: Explained;
}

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

/** Of a side's moves that had a choice and something to lose, the share that gave nothing away. A mistake counts half. */
export function accuracy(turns: readonly JudgedTurn[], side: Side): number | undefined {
  const counted = turns.filter(
    ({ ply, judgement }) =>
      ply.side === side &&
      judgement.verdict !== 'forced' &&
      (judgement.verdict === 'blunder' || judgement.best.outlook.result !== 'loss'),
  );
  const lost = withVerdict(counted, 'blunder').length + withVerdict(counted, 'mistake').length / 2;
  return counted.length > 0 ? 1 - lost / counted.length : undefined;
}
