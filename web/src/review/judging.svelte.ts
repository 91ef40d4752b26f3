import { judge } from '../study/engine.ts';
import type { Subject } from '../study/subject.ts';
import { provenMoves } from '../study/tables.ts';
import type { Judgement } from '../wasm/study.ts';

/** The verdicts on a game's moves, as they come in from the first move on. */
export class Judging {
  judgements = $state.raw<readonly Judgement[]>([]);
  running = $state(false);
  failure = $state<string>();
  readonly #subject: Subject;
  #run = new AbortController();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  get done(): boolean {
    return this.judgements.length === this.#subject.plies.length;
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
    const { start, plies } = this.#subject;
    const positions = [start, ...plies.map(({ after }) => after)].map(({ text }) => text);
    for (const [index, ply] of plies.entries()) {
      if (index < this.judgements.length) continue;
      const [position = '', ...coming] = positions.slice(index, Math.min(index + 4, plies.length));
      const judging = judge(position, ply.text, signal);
      // The server looks these up while this device thinks.
      coming.forEach((next) => void provenMoves(next));
      const judgement = await judging;
      signal.throwIfAborted();
      this.judgements = [...this.judgements, judgement];
    }
  }
}
