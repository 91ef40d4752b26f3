import type { MoveInput } from '../../board/move-input.svelte.ts';
import type { Variation } from '../../shared/wasm/engine.ts';
import type { Ply, Point } from '../../shared/wasm/rules.ts';

/** A legal move, with what the engine makes of it. */
export interface Candidate extends Variation {
  ply: Ply;
}

/**
 * For each point that the next click could choose, the best move that the choice leaves open.
 * `candidates` must be in order, the best first.
 */
export function bestByPoint(
  candidates: readonly Candidate[],
  { selected, pending }: Pick<MoveInput, 'selected' | 'pending'>,
): [Point, Candidate][] {
  const choice = ({ step, removed }: Ply): Point | undefined => {
    if (pending) return step.text === pending.text ? removed : undefined;
    if (selected) return step.from === selected ? step.to : undefined;
    return step.from ?? step.to;
  };
  const best = new Map<Point, Candidate>();
  for (const candidate of candidates) {
    const point = choice(candidate.ply);
    if (point && !best.has(point)) best.set(point, candidate);
  }
  return [...best];
}
