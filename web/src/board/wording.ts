// Moves and turns in words, for every screen that has a board.

import { sideName, t } from '../messages/game.ts';
import type { GameResult } from '../storage/game-record.ts';
import { otherSide, quietLimit, type Ply, type Side, type Step } from '../wasm/rules.ts';
import type { MoveInput } from './move-input.svelte.ts';

/** What the player should do next, or why the last click was refused. */
export function instruction({ position, selected, pending, refused }: MoveInput): string {
  if (refused) return t.refusals[refused.refusal];
  if (pending) return t.take(sideName(otherSide(position.turn)));
  const { phase } = position[position.turn];
  if (phase === 'placing') return t.place;
  if (phase === 'moving') return selected ? t.slideFrom(selected) : t.slide;
  return selected ? t.flyFrom(selected) : t.fly;
}

export function describeStep(side: Side, { from, to, flight, mills }: Step): string {
  const name = sideName(side);
  const step = from ? (flight ? t.flies : t.slides)(name, from, to) : t.places(name, to);
  return mills.length > 0 ? `${step} ${t.mill}` : step;
}

export function describePly({ side, step, removed }: Ply): string {
  const taking = removed ? ` ${t.takes(sideName(side), removed)}` : '';
  return describeStep(side, step) + taking;
}

/** Why the game ended. */
export function describeReason({ winner, reason }: GameResult): string {
  if (reason === 'agreement') return t.agreed;
  if (reason === 'quiet-moves' || !winner) return t.quietDraw(quietLimit());
  return t.losses[reason](sideName(otherSide(winner)));
}

/** A move as it is printed, with a real multiplication sign. */
export const printMove = (move: string) => move.replace('x', '×');
