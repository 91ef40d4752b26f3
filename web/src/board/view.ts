// From the rules' answers to what the board takes.

import type { Ply, Position, Step } from '../shared/wasm/rules.ts';
import type { Marks, Men, MoveMark } from './types.ts';

/** The men of a position, with `pending` made if a step is waiting for its removal. */
export function menOf(position: Position, pending?: Step): Men {
  const stay = (side: 'white' | 'black') =>
    position[side].men.filter((point) => point !== pending?.from).map((point) => [point, side]);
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
export function marksDuring({ from, to, mills }: Step): Marks {
  return { last: { from, to }, mills };
}
