import { MoveInput } from '../../board/move-input.svelte.ts';
import { judge } from '../../services/engine/reviewer.ts';
import { soundPly } from '../../services/narration/feedback.ts';
import { playSound } from '../../services/narration/sound.ts';
import type { Judgement } from '../../shared/wasm/engine.ts';
import { playMove, type Ply, type Position } from '../../shared/wasm/rules.ts';
import { isPoor, type JudgedTurn } from './findings.ts';

/** One more try at a move of the game. */
export class Retry {
  attempt = $state.raw<Ply>();
  judgement = $state.raw<Judgement>();
  failure = $state<string>();
  readonly turn: JudgedTurn;
  readonly input: MoveInput;

  constructor(turn: JudgedTurn, position: Position) {
    this.turn = turn;
    this.input = new MoveInput(position, {
      onmove: (move) => void this.#judge(move),
      onrefusal: () => playSound('refuse'),
    });
  }

  get solved(): boolean {
    return this.judgement !== undefined && !isPoor(this.judgement);
  }

  async #judge(move: string): Promise<void> {
    const { text } = this.input.position;
    soundPly((this.attempt = playMove(text, move)));
    try {
      this.judgement = await judge(text, move, new AbortController().signal);
      playSound(this.solved ? 'mill' : 'refuse');
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }
}
