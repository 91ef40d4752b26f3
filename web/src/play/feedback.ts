// What is heard of a game: its sounds, and the words for a screen reader.

import { describeStep } from '../board/wording.ts';
import { sideName, t } from '../messages/game.ts';
import { announce } from '../ui/announcer.svelte.ts';
import { playSound } from '../ui/sound.ts';
import type { Ply, Side, Step } from '../wasm/rules.ts';
import { isPerson, type Game } from './game.ts';

export function reportStep(side: Side, step: Step): void {
  announce(describeStep(side, step));
  playSound(step.mills.length > 0 ? 'mill' : step.from ? 'slide' : 'place');
}

/** The step of a move that takes a man has been reported already, when it closed its mill. */
export function reportPly({ side, step, removed }: Ply): void {
  if (!removed) return reportStep(side, step);
  announce(t.takes(sideName(side), removed));
  playSound('take');
}

export function reportEnding(game: Game): void {
  const { result } = game.record;
  if (!result) return;
  playSound(result.winner === null ? 'draw' : isPerson(game, result.winner) ? 'win' : 'loss');
}
