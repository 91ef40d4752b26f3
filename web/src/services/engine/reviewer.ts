// The reviewer, in its worker.

import { taskQueue } from '../../shared/tasks/queue.ts';
import type { Explanation, Judgement, OpeningMove, Variation } from '../../shared/wasm/engine.ts';
import type { ExactMove } from '../../shared/wasm/tables.ts';
import { EngineWorker } from './engine-worker.ts';
import type { Job, JobResult } from './jobs.ts';
import { exactLine, prove, provenMoves } from './tables.ts';

/** Positions and not time, so that a move gets the same verdict on every device. */
const NODES_A_MOVE = 15_000;

const thinker = new EngineWorker();
const inTurn = taskQueue();

/** Jobs are short, so one that has begun is let finish: that keeps the worker and all it knows. */
function run<Asked extends Job>(job: Asked, signal: AbortSignal): Promise<JobResult<Asked>> {
  return inTurn(() => {
    signal.throwIfAborted();
    return thinker.run(job, new AbortController().signal);
  });
}

/** A line from the tables comes with the moves of both sides up to the next removal or blockade. */
export type Measured = Variation & { plies?: number };
export type Judged = Judgement & { played: Measured; best: Measured };

export async function judge(position: string, move: string, signal: AbortSignal): Promise<Judged> {
  const proven = await prove(position);
  const judged = await run({ name: 'judge', args: [position, move, proven, NODES_A_MOVE] }, signal);
  if (judged.verdict !== 'blunder' || !judged.proven) return judged;
  const quickest = proven.filter(
    ({ value, plies }) => value === proven[0]?.value && plies === proven[0].plies,
  );
  return {
    ...judged,
    played: await measure(position, judged.played, proven),
    best: await measure(position, judged.best, quickest),
  };
}

/** The tables' line for the same move, or else for the first of `choices`. A draw has none. */
async function measure(position: string, line: Variation, choices: ExactMove[]): Promise<Measured> {
  const same = choices.find(({ move }) => move === line.moves[0]);
  const exact = same ?? choices[0];
  const moves = !!exact?.plies && (await exactLine(position, exact.move));
  if (!moves) return line;
  const within = same && line.outlook.within;
  return { moves, plies: exact.plies, outlook: { ...line.outlook, within } };
}

export function explain(
  position: string,
  played: string,
  better: string,
  signal: AbortSignal,
): Promise<Explanation> {
  return run({ name: 'explain', args: [position, played, better, NODES_A_MOVE] }, signal);
}

/** The book's moves in a position of the standard game, the best first. */
export const openingMoves = (position: string): Promise<OpeningMove[]> =>
  run({ name: 'openingMoves', args: [position] }, new AbortController().signal);

/** Every legal move, the best first. Asked again, it sees further. */
export async function survey(
  position: string,
  milliseconds: number,
  signal: AbortSignal,
): Promise<Variation[]> {
  const proven = await provenMoves(position);
  return run({ name: 'survey', args: [position, proven, milliseconds] }, signal);
}
