// From the rules' answers to what the board takes.

import type { Ply, Point, Position } from '../shared/wasm/rules.ts';
import type { Marks, Men, MoveMark, PendingStep } from './types.ts';

/** The men of a position, with `pending` made if a step is waiting for its removal. */
export function menOf(position: Position, pending?: PendingStep): Men {
  const stay = (side: 'white' | 'black') =>
    position[side].men
      .filter((point) => point !== pending?.from && point !== pending?.taken)
      .map((point) => [point, side]);
  const arrived = pending ? [[pending.to, position.turn]] : [];
  return Object.fromEntries([...stay('white'), ...stay('black'), ...arrived]);
}

export function moveMark({ step, removed }: Ply): MoveMark {
  return { from: step.from, to: step.to, removed };
}

/** The marks that a move leaves behind. */
export function marksAfter(ply: Ply | undefined): Marks {
  return ply ? { last: moveMark(ply), mills: ply.step.mills } : {};
}

/** The marks of a step that has closed a mill and has yet to take a man. */
export function marksDuring({ from, to, mills, taken }: PendingStep): Marks {
  return { last: { from, to, removed: taken && [taken] }, mills };
}

/** The men that could be taken next on the way from `pending` to this move. None if it leads elsewhere. */
export function removalsToward({ step, removed }: Ply, pending: PendingStep): Point[] {
  const { from, to, taken, removable } = pending;
  if (step.from !== from || step.to !== to || (taken && !removed.includes(taken))) return [];
  return removed.filter((point) => removable.includes(point));
}
