import { digest } from '../../game/digest.ts';
import { writeLink } from '../../game/link.ts';
import { endgames } from '../../services/endgames/endgames.svelte.ts';
import { isSmall } from '../../services/endgames/scope.ts';
import { masterStateFor } from '../../services/engine/master-data.svelte.ts';
import { explain, judge } from '../../services/engine/reviewer.ts';
import { prove, provenMoves } from '../../services/engine/tables.ts';
import { noteMistakes } from '../../services/progress/mistakes.ts';
import { personOf, type LoadedGame } from '../../services/study/loaded-game.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { isPoor, type Explained } from '../../widgets/study/verdicts.ts';
import { keepReview, keptReview } from './kept-reviews.ts';

/** The verdicts that have been reached in this visit, by the game's digest. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read only as a review begins
const reached = new Map<string, readonly Explained[]>();

/** The verdicts on a game's moves, as they come in from the first move on, and then the causes. */
export class GameReview {
  judgements = $state.raw<readonly Explained[]>([]);
  running = $state(false);
  failure = $state<string>();
  readonly #game: LoadedGame;
  readonly #id: string;
  /** The one before each move. */
  readonly #positions: Position[];
  #run = new AbortController();
  /** Whether a verdict was made without data or tables that may come yet. Then nothing is kept. */
  #isStopgap = false;

  constructor(game: LoadedGame) {
    this.#game = game;
    this.#id = digest(writeLink(game.pgnGame));
    this.#positions = [game.start, ...game.plies.map(({ after }) => after)].slice(0, -1);
    this.judgements = reached.get(this.#id) ?? [];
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
      const kept = await keptReview(this.#id);
      signal.throwIfAborted();
      if (kept?.length === this.#game.plies.length) this.#reach(kept);
      await this.#judgeRest(signal);
      await this.#explainRest(signal);
      this.#noteMistakes();
      if (this.judgements !== kept && !this.#isStopgap)
        await keepReview(this.#id, this.judgements).catch(() => undefined);
    } catch (error) {
      if (!signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    }
    if (!signal.aborted) this.running = false;
  }

  stop(): void {
    this.#run.abort();
    this.running = false;
  }

  #reach(judgements: readonly Explained[]): void {
    this.judgements = judgements;
    if (!this.#isStopgap) reached.set(this.#id, judgements);
  }

  async #judgeRest(signal: AbortSignal): Promise<void> {
    // The ending is solved while the earlier moves are judged.
    const ending = this.#positions.find(isSmall);
    if (ending && !this.done) void prove(ending.text);
    for (const [index, ply] of this.#game.plies.entries()) {
      if (index < this.judgements.length) continue;
      const [position = this.#game.start, ...coming] = this.#positions.slice(index, index + 4);
      const verdicts = judge(position.text, ply.text, signal);
      // The server looks these up while this device thinks.
      coming.forEach((next) => isSmall(next) || void provenMoves(next.text));
      const judgement = await verdicts;
      signal.throwIfAborted();
      this.#isStopgap ||=
        masterStateFor(position.rules) !== 'ready' ||
        (!!endgames.halt && !judgement.proven && isSmall(position));
      this.#reach([...this.judgements, judgement]);
    }
  }

  async #explainRest(signal: AbortSignal): Promise<void> {
    for (const [index, judgement] of this.judgements.entries()) {
      if (judgement.why || !isPoor(judgement)) continue;
      const { played, best } = judgement;
      const why = await explain(
        this.#positions[index]?.text ?? '',
        played.moves[0],
        best.moves[0],
        signal,
      );
      signal.throwIfAborted();
      this.#reach(this.judgements.with(index, { ...judgement, why }));
    }
  }

  /** The player's own blunders, where a short line shows the harm. */
  #noteMistakes(): void {
    const { plies, lastPlayed } = this.#game;
    const person = lastPlayed && personOf(this.#game);
    noteMistakes(
      this.judgements.flatMap(({ verdict, why, played }, index) =>
        verdict === 'blunder' &&
        why &&
        !why.cause.startsWith('deep') &&
        plies[index]?.side === person
          ? {
              position: this.#positions[index]?.text ?? '',
              played: played.moves[0],
              cause: why.cause,
            }
          : [],
      ),
    );
  }
}
