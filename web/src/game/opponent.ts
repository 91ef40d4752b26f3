import type { Game } from './game.ts';

/** Whoever plays the other side of a game. */
export interface Opponent {
  /**
   * Resolves to its move, whenever that is made, and gives up when the signal aborts. A second
   * person at this screen has none: their moves come through the board.
   */
  move?(game: Game, signal: AbortSignal): Promise<string>;
}

export const SAME_SCREEN: Opponent = {};
