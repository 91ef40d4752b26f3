import { masterData } from '../engine/master-data.svelte.ts';
import { Thinker } from '../engine/thinker.ts';
import { isRankedLevel } from '../storage/game-record.ts';
import { newestVersion, playMove, type Ply, type RankedLevel, type Step } from '../wasm/rules.ts';
import { reportStep } from './feedback.ts';
import { positionOf, type Game } from './game.ts';

/** Long enough for the person's own man to land before the answer comes. */
const LEAST_THOUGHT_MS = 560;
/** How long the computer's mill stays lit before it takes a man. */
const MILL_PAUSE_MS = 850;
const MASTER_MS = 900;
const HINT_MS = 400;

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** The computer's turn, at a pace that a person can follow. */
export class Computer {
  /** Its step, while the mill that the step closed is being shown. */
  pending = $state.raw<Step>();
  failure = $state<string>();
  readonly thinker = new Thinker();
  #turn = new AbortController();

  /** Calls `play` with its move, unless it is stopped first. */
  async takeTurn(game: Game, play: (ply: Ply) => void): Promise<void> {
    this.stop();
    const { signal } = this.#turn;
    try {
      const [ply] = await Promise.all([this.#choose(game, signal), pause(LEAST_THOUGHT_MS)]);
      if (ply.removed && !signal.aborted) {
        this.pending = ply.step;
        reportStep(ply.side, ply.step);
        await pause(MILL_PAUSE_MS);
      }
      if (!signal.aborted) play(ply);
    } catch (error) {
      if (!signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  /** Abandons whatever it is thinking about. */
  stop(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.pending = this.failure = undefined;
  }

  /** A good move for the side to move. Rejects if the computer is stopped first. */
  suggest(game: Game): Promise<Ply> {
    const { signal } = this.#turn;
    if (masterData.state === 'ready') return this.#search(game, HINT_MS, signal);
    // A hint should not wait for a download.
    return this.#asLevel(game, 'expert', newestVersion('expert'), signal);
  }

  async #choose(game: Game, signal: AbortSignal): Promise<Ply> {
    const { opponent, version, profile } = game.record;
    if (profile !== undefined) return this.#adapt(game, profile, signal);
    if (!isRankedLevel(opponent) || version === null) return this.#search(game, MASTER_MS, signal);
    return this.#asLevel(game, opponent, version, signal);
  }

  async #asLevel(game: Game, level: RankedLevel, version: number, signal: AbortSignal) {
    const { seed, moves } = game.record;
    const move = await this.thinker.run(
      { name: 'rankedMove', args: [level, version, seed, game.start.text, moves] },
      signal,
    );
    return playMove(positionOf(game).text, move ?? '');
  }

  async #adapt(game: Game, profile: string, signal: AbortSignal): Promise<Ply> {
    const { seed, moves } = game.record;
    const { play, candidates } = await this.thinker.run(
      { name: 'adaptivePlan', args: [profile, seed, game.start.text, moves] },
      signal,
    );
    if (play) return playMove(positionOf(game).text, play);
    return this.#search(game, MASTER_MS, signal, candidates);
  }

  async #search(
    game: Game,
    milliseconds: number,
    signal: AbortSignal,
    among?: string[],
  ): Promise<Ply> {
    const { text } = positionOf(game);
    const move = await this.thinker.run(
      { name: 'masterMove', args: [text, game.record.seed, milliseconds, among] },
      signal,
    );
    return playMove(text, move ?? '');
  }
}
