// How hard a move makes life for the opponent, among moves of one value.

import { explain, survey } from '../../services/engine/reviewer.ts';
import type { Explanation, Outlook, Variation } from '../../shared/wasm/engine.ts';
import { ideaBehind, type IdeaKind, type Ply } from '../../shared/wasm/rules.ts';
import type { Candidate } from './outlooks.ts';

const SURVEY_MS = 25;
/** Estimates that lie this close count as equal. */
const EQUAL_WITHIN = 0.04;
/** What a player is drawn to, the likeliest first. */
const NATURAL: IdeaKind[] = [
  'mill',
  'defending-mill',
  'block',
  'double-threat',
  'threat',
  'cross-point',
];

export interface Pressure {
  /** The opponent's, with best play. */
  result: Outlook['result'];
  replies: number;
  /** Those that keep that result. */
  holding: number;
  proven: boolean;
  /** The likeliest of the others, and one that holds. */
  slip?: { reply: string; better: string };
}

/** A reply that gives the result away, and why it does. */
export interface Trap {
  ply: Ply;
  reply: string;
  better: string;
  why: Explanation;
}

/**
 * The moves that are as good as the first, where the opponent has a result to give away. In a lost
 * ending that is solved, the longest defence counts for more.
 */
export function equalsOf(candidates: readonly Candidate[]): Candidate[] {
  const best = candidates[0]?.outlook;
  if (!best || best.result === 'win' || candidates[0]?.plies) return [];
  return candidates.filter(
    ({ outlook, ply }) =>
      !ply.after.outcome &&
      outlook.result === best.result &&
      best.expectation - outlook.expectation <= EQUAL_WITHIN,
  );
}

const resultAfter = ({ outlook }: Candidate) => (outlook.result === 'loss' ? 'win' : 'draw');

/** Nothing if a closer look disagrees on what the move is worth. */
export async function pressureOf(
  candidate: Candidate,
  signal: AbortSignal,
): Promise<Pressure | undefined> {
  const [{ after }, due] = [candidate.ply, resultAfter(candidate)];
  const replies = await survey(after.text, SURVEY_MS, signal);
  const [best] = replies;
  if (best?.outlook.result !== due) return undefined;
  const slips = replies.filter(({ outlook }) => outlook.result !== due);
  const appeal = ({ moves }: Variation) => {
    const rank = NATURAL.indexOf(ideaBehind(after.text, moves[0]).kind);
    return rank < 0 ? NATURAL.length : rank;
  };
  const [slip] = slips
    .map((line) => ({ line, rank: appeal(line) }))
    .sort((a, b) => a.rank - b.rank);
  return {
    result: due,
    replies: replies.length,
    holding: replies.length - slips.length,
    proven: replies.every(({ outlook }) => outlook.proven),
    slip: slip && { reply: slip.line.moves[0], better: best.moves[0] },
  };
}

/** The equal moves come first, those that leave the fewest good replies ahead, and then crossings. */
export function hardestFirst(
  position: string,
  candidates: Candidate[],
  pressures: ReadonlyMap<string, Pressure | undefined>,
): Candidate[] {
  const equals = equalsOf(candidates).map((one) => {
    // A longer search may have changed the move's value since its replies were counted.
    const known = pressures.get(one.ply.text);
    const candidate = { ...one, pressure: known?.result === resultAfter(one) ? known : undefined };
    const { holding = 1, replies = 1 } = candidate.pressure ?? {};
    const isCrossing = ideaBehind(position, candidate.ply.text).kind === 'cross-point';
    return { candidate, share: holding / replies, isCrossing };
  });
  equals.sort((a, b) => a.share - b.share || Number(b.isCrossing) - Number(a.isCrossing));
  const others = candidates.filter(
    ({ ply }) => !equals.some(({ candidate }) => candidate.ply === ply),
  );
  return [...equals.map(({ candidate }) => candidate), ...others];
}

export async function trapAfter(
  { ply, pressure }: Candidate,
  signal: AbortSignal,
): Promise<Trap | undefined> {
  if (!pressure?.slip) return undefined;
  const { reply, better } = pressure.slip;
  return { ply, reply, better, why: await explain(ply.after.text, reply, better, signal) };
}
