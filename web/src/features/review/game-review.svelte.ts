import { writeLink } from '../../game/link.ts';
import { judge } from '../../services/engine/reviewer.ts';
import { provenMoves } from '../../services/engine/tables.ts';
import type { LoadedGame } from '../../services/study/loaded-game.ts';
import type { Judgement } from '../../shared/wasm/engine.ts';

/** The verdicts that have been reached in this visit, by the game's link. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read only as a review begins
const reached = new Map<string, readonly Judgement[]>();

/** The verdicts on a game's moves, as they come in from the first move on. */
export class GameReview {
  judgements = $state.raw<readonly Judgement[]>([]);
  running = $state(false);
  failure = $state<string>();
  readonly #game: LoadedGame;
  #run = new AbortController();

  constructor(game: LoadedGame) {
    this.#game = game;
    this.judgements = reached.get(writeLink(game.pgnGame)) ?? [];
  }

  get done(): boolean {
    return this.judgements.length === this.#game.plies.length;
  }

  /** Goes on from where it was stopped. */
  async start(): Promise<void> {
    this.stop();
    const { signal } = (this.#run = new AbortController());
    [this.running, this.failure] = [true, undefined];
    try {
      await this.#judgeRest(signal);
    } catch (error) {
      if (!signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    }
    if (!signal.aborted) this.running = false;
  }

  stop(): void {
    this.#run.abort();
    this.running = false;
  }

  async #judgeRest(signal: AbortSignal): Promise<void> {
    const { start, plies } = this.#game;
    const positions = [start, ...plies.map(({ after }) => after)].map(({ text }) => text);
    for (const [index, ply] of plies.entries()) {
      if (index < this.judgements.length) continue;
      const [position = '', ...coming] = positions.slice(index, Math.min(index + 4, plies.length));
      const verdicts = judge(position, ply.text, signal);
      // The server looks these up while this device thinks.
      coming.forEach((next) => void provenMoves(next));
      const judgement = await verdicts;
      signal.throwIfAborted();
      this.judgements = [...this.judgements, judgement];
      reached.set(writeLink(this.#game.pgnGame), this.judgements);
    }
  }
}
