import { untrack } from 'svelte';
import { MoveInput, type InputListener } from '../../board/move-input.svelte.ts';
import type { Intent, Marks } from '../../board/types.ts';
import { marksAfter, marksDuring, menOf } from '../../board/view.ts';
import type { GameController } from '../../game/controller.svelte.ts';
import { hasBegun, opponentToMove, positionOf } from '../../game/game.ts';
import { computer } from '../../services/current-game/computer.ts';
import { playSound } from '../../services/narration/sound.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { Hint } from '../../widgets/hints/hint.svelte.ts';

/** What the play screen shows of the current game: the live game or an earlier move, the input, a hint. */
export class PlayController {
  // These two name the position that they belong to, so any move or undo ends them.
  #lookingBack = $state.raw<{ from: Position; moves: number }>();
  #hint = $state.raw<{ position: Position; found?: Hint }>();

  #hintSearch = new AbortController();

  constructor(readonly controller: GameController) {}

  readonly game = $derived.by(() => this.controller.game);
  /** Whether it is a game from the usual start in which nobody here has moved yet. */
  readonly atStart = $derived(this.game.record.start === null && !hasBegun(this.game));
  readonly #latest = $derived(positionOf(this.game));
  readonly #personToMove = $derived(!this.game.record.result && !opponentToMove(this.game));

  readonly #input = $derived.by(() => {
    if (!this.#personToMove) return undefined;
    const listener: InputListener = {
      onmove: (move) => this.controller.play(move),
      onpending: (step) => this.controller.setPending(step),
      onrefusal: () => playSound('refuse'),
    };
    const pending = untrack(() => this.game.record.pending);
    return new MoveInput(this.#latest, listener, pending);
  });

  /** How many moves of the game are on the board. */
  readonly shown = $derived(
    this.#lookingBack?.from === this.#latest ? this.#lookingBack.moves : this.game.plies.length,
  );
  readonly live = $derived(this.shown === this.game.plies.length);
  readonly plies = $derived(this.game.plies.slice(0, this.shown));
  readonly position = $derived(positionOf(this.game, this.shown));
  readonly input = $derived(this.live ? this.#input : undefined);
  readonly result = $derived(this.live ? this.game.record.result : null);
  readonly hint = $derived(
    this.input && this.#hint?.position === this.position ? this.#hint : undefined,
  );

  /** Either side's step that has closed a mill and has yet to take a man. */
  readonly pending = $derived.by(() =>
    this.live ? (this.input?.pending ?? this.controller.opponentStep) : undefined,
  );
  readonly men = $derived(menOf(this.position, this.pending));

  readonly marks: Marks = $derived({
    ...(this.pending ? marksDuring(this.pending) : marksAfter(this.plies.at(-1))),
    ...this.input?.marks,
    ...this.hint?.found?.marks(this.pending),
    winner: this.result?.winner ?? undefined,
  });

  readonly handle = (intent: Intent): void => {
    if (this.live) this.input?.handle(intent);
    else this.showMoves(this.game.plies.length);
  };

  showMoves(moves: number): void {
    const within = Math.max(0, Math.min(moves, this.game.plies.length));
    this.#lookingBack =
      within < this.game.plies.length ? { from: this.#latest, moves: within } : undefined;
  }

  /** Takes back a half-made move, which is no help and costs nothing. Says whether there was one. */
  takeBackStep(): boolean {
    this.#lookingBack = undefined;
    const pending = this.#input?.pending !== undefined;
    this.#input?.cancel();
    return pending;
  }

  /** Gives the idea, and when asked again the move. */
  async showHint(): Promise<void> {
    this.#lookingBack = undefined;
    const position = this.#latest;
    if (!this.#input) return;
    if (this.#hint?.position === position) return this.#hint.found?.reveal(this.#input);
    this.dropHint();
    this.#hint = { position };
    const { signal } = this.#hintSearch;
    const ply = await computer.suggest(this.game, signal).catch(() => undefined);
    if (signal.aborted) return;
    const input = position === this.#latest ? this.#input : undefined;
    this.#hint = ply && input && { position, found: new Hint(input, ply) };
  }

  dropHint(): void {
    this.#hintSearch.abort();
    this.#hintSearch = new AbortController();
    this.#hint = undefined;
  }
}
