import { untrack } from 'svelte';
import { MoveInput, type InputListener } from '../../board/move-input.svelte.ts';
import type { Intent, Marks } from '../../board/types.ts';
import { marksAfter, marksDuring, menOf } from '../../board/view.ts';
import type { GameEnding } from '../../game/game-record.ts';
import { positionOf, type Moves } from '../../game/game.ts';
import { playSound } from '../../services/narration/sound.ts';
import type { Position, Step } from '../../shared/wasm/rules.ts';

/** A game that is being played, wherever it is kept. */
export interface BoardSource extends Omit<InputListener, 'onrefusal'> {
  /** A position must stay the same object for as long as it stands. */
  moves(): Moves;
  result(): GameEnding | null;
  /** Whether it is the turn of a person at this screen. */
  canMove(): boolean;
  /** That person's step that was left waiting for its removal. */
  savedStep(): string | null;
  opponentStep?(): Step | undefined;
}

/** What the board shows of a game: the latest position with the move being entered, or an earlier one. */
export class BoardView {
  /** It names the position that it belongs to, so any move or undo ends it. */
  #lookingBack = $state.raw<{ from: Position; moves: number }>();

  constructor(private readonly source: BoardSource) {}

  readonly moves = $derived.by(() => this.source.moves());
  readonly latest = $derived(positionOf(this.moves));
  readonly #canMove = $derived.by(() => this.source.canMove());

  /** The move being entered, even while an earlier position is on the board. */
  protected readonly entry = $derived.by(() => {
    if (!this.#canMove) return undefined;
    const listener = { ...this.source, onrefusal: () => playSound('refuse') };
    return new MoveInput(this.latest, listener, untrack(this.source.savedStep));
  });

  /** How many moves of the game are on the board. */
  readonly shown = $derived(
    this.#lookingBack?.from === this.latest ? this.#lookingBack.moves : this.moves.plies.length,
  );
  readonly live = $derived(this.shown === this.moves.plies.length);
  readonly plies = $derived(this.moves.plies.slice(0, this.shown));
  readonly position = $derived(positionOf(this.moves, this.shown));
  readonly input = $derived(this.live ? this.entry : undefined);
  readonly result = $derived.by(() => (this.live ? this.source.result() : null));

  /** Either side's step that has closed a mill and has yet to take a man. */
  readonly pending = $derived.by(() =>
    this.live ? (this.input?.pending ?? this.source.opponentStep?.()) : undefined,
  );
  readonly men = $derived(menOf(this.position, this.pending));

  readonly marks: Marks = $derived({
    ...(this.pending ? marksDuring(this.pending) : marksAfter(this.plies.at(-1))),
    ...this.input?.marks,
    winner: this.result?.winner ?? undefined,
  });

  readonly handle = (intent: Intent): void => {
    if (this.live) this.input?.handle(intent);
    else this.showLatest();
  };

  showMoves(moves: number): void {
    const all = this.moves.plies.length;
    const within = Math.max(0, Math.min(moves, all));
    this.#lookingBack = within < all ? { from: this.latest, moves: within } : undefined;
  }

  showLatest(): void {
    this.#lookingBack = undefined;
  }

  /** Takes back a half-made move, which is no help and costs nothing. Says whether there was one. */
  takeBackStep(): boolean {
    this.showLatest();
    const pending = this.entry?.pending !== undefined;
    this.entry?.cancel();
    return pending;
  }
}
