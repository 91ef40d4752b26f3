import { playMove, type Ply, type Side, type Step } from '../shared/wasm/rules.ts';
import type { GameEnding, GameRecord } from './game-record.ts';
import {
  hasBegun,
  opponentToMove,
  positionOf,
  revised,
  undone,
  withPly,
  type Game,
} from './game.ts';
import type { Opponent } from './opponent.ts';

/** How long an opponent's mill stays lit before it takes a man. */
const MILL_PAUSE_MS = 850;

export type GameEvent =
  /** The game on the board is not what it was. Every event but `stepped` follows one of these. */
  | { type: 'changed'; game: Game; previous: Game }
  /** A step has closed a mill, and has yet to take a man. */
  | { type: 'stepped'; side: Side; step: Step }
  | { type: 'moved'; ply: Ply }
  | { type: 'ended'; game: Game };

export interface GameControllerOptions {
  opponentOf(game: Game): Opponent;
  /** The id of the account that the game belongs to once a person has moved in it, if any. */
  ownerAfterMove(game: Game): string | undefined;
}

/** One game at a time: takes a person's moves, asks the opponent for its own, and tells its listeners. */
export class GameController {
  /** The opponent's step, while the mill that it closed is being shown. */
  opponentStep = $state.raw<Step>();
  /** Why the opponent could not move. */
  failure = $state<string>();

  #game: Game;
  #turn = new AbortController();
  #listeners: ((event: GameEvent) => void)[] = [];
  readonly #options: GameControllerOptions;

  constructor(game: Game, options: GameControllerOptions) {
    this.#game = $state.raw(game);
    this.#options = options;
  }

  get game(): Game {
    return this.#game;
  }

  get underWay(): boolean {
    return hasBegun(this.#game) && !this.#game.record.result;
  }

  listen(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Puts a new game on the board, a saved one, or a later state of this one. */
  open(game: Game): void {
    const previous = this.#game;
    this.#game = game;
    this.#emit({ type: 'changed', game, previous });
    this.askOpponent();
  }

  /** A whole move by a person at this screen. */
  play(move: string): void {
    this.#play(
      playMove(positionOf(this.#game).text, move),
      this.#options.ownerAfterMove(this.#game),
    );
  }

  /** A person's step that waits for its removal. */
  setPending(step: Step | undefined): void {
    if (step) this.#emit({ type: 'stepped', side: positionOf(this.#game).turn, step });
    this.revise({ pending: step?.text ?? null });
  }

  undo(): void {
    const earlier = undone(this.#game);
    if (earlier) this.open(earlier);
  }

  /** Ends the game by resignation, by agreement or on time. */
  end(result: GameEnding): void {
    if (this.#game.record.result) return;
    this.revise({ result, pending: null });
    this.#emit({ type: 'ended', game: this.#game });
  }

  revise(changes: Partial<GameRecord>): void {
    this.open(revised(this.#game, changes));
  }

  /** Abandons whatever the opponent was doing, and asks for its move if it is its turn. */
  askOpponent(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.opponentStep = this.failure = undefined;
    if (opponentToMove(this.#game)) void this.#opponentTurn(this.#game, this.#turn.signal);
  }

  async #opponentTurn(game: Game, signal: AbortSignal): Promise<void> {
    try {
      const move = await this.#options.opponentOf(game).move?.(game, signal);
      if (move === undefined || signal.aborted) return;
      const ply = playMove(positionOf(game).text, move);
      if (ply.removed.length > 0) {
        this.opponentStep = ply.step;
        this.#emit({ type: 'stepped', side: ply.side, step: ply.step });
        await new Promise((done) => setTimeout(done, MILL_PAUSE_MS));
      }
      if (!signal.aborted) this.#play(ply, this.#game.record.owner);
    } catch (error) {
      if (!signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  #play(ply: Ply, owner: string | undefined): void {
    this.open(withPly(this.#game, ply, owner));
    this.#emit({ type: 'moved', ply });
    if (this.#game.record.result) this.#emit({ type: 'ended', game: this.#game });
  }

  #emit(event: GameEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
