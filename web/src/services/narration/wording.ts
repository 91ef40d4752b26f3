// Moves and turns in words, for every screen that has a board.

import type { MoveInput } from '../../board/move-input.svelte.ts';
import type { GameEnding } from '../../game/game-record.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import {
  otherSide,
  quietLimit,
  type Outcome,
  type Ply,
  type Side,
  type Step,
} from '../../shared/wasm/rules.ts';
import { colourOf } from './sides.ts';

/** What the player should do next, or why the last click was refused. */
export function instruction({ position, selected, pending, refused }: MoveInput): string {
  if (refused) return t.game.refusals[refused.refusal];
  if (pending) return t.game.take({ colour: colourOf(otherSide(position.turn)) });
  const { phase } = position[position.turn];
  if (phase === 'placing') return t.game.place;
  if (phase === 'moving') return selected ? t.game.slideFrom({ point: selected }) : t.game.slide;
  return selected ? t.game.flyFrom({ point: selected }) : t.game.fly;
}

export function describeStep(side: Side, { from, to, flight, mills }: Step): string {
  const colour = colourOf(side);
  const move = flight ? t.game.flies : t.game.slides;
  const step = from ? move({ colour, from, to }) : t.game.places({ colour, to });
  return sentences(step, mills.length > 0 && t.game.mill);
}

export function describePly({ side, step, removed }: Ply): string {
  const taking = removed && t.game.takes({ colour: colourOf(side), point: removed });
  return sentences(describeStep(side, step), taking);
}

export const describeTurn = (side: Side): string => t.play.turn({ colour: colourOf(side) });

/** Who won, or that nobody did. */
export function describeResult(winner: Side | 'draw' | null | undefined): string {
  return winner && winner !== 'draw' ? t.game.wins({ colour: colourOf(winner) }) : t.game.draw;
}

/** Why the game ended. */
export function describeReason({ winner, reason }: GameEnding | Outcome): string {
  if (reason === 'agreement') return t.game.agreed;
  if (reason === 'abandoned' && !winner) return t.game.leftDraw;
  if (reason === 'quiet-moves' || !winner) return t.game.quietDraw({ moves: quietLimit() });
  return t.game.losses[reason]({ colour: colourOf(otherSide(winner)) });
}

/** A move as it is printed, with a real multiplication sign. */
export const printMove = (move: string) => move.replace('x', '×');
