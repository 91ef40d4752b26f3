import type { RankedLevel, Side } from '../wasm/rules.ts';
import * as is from './checks.ts';
import { isRankedLevel, RANKED_LEVELS, SIDES, type GameRecord } from './game-record.ts';

/** All that a server needs to check a ranked win. Stored under its seed, so it counts once. */
export interface WinRecord {
  format: 1;
  level: RankedLevel;
  version: number;
  /** The person's side. */
  side: Side;
  seed: string;
  moves: string[];
  time: number;
}

export function readWinRecord(value: unknown): WinRecord {
  return is.checkRecord<WinRecord>(value, 1, {
    level: is.oneOf(RANKED_LEVELS),
    version: is.isCount,
    side: is.oneOf(SIDES),
    seed: is.isSeed,
    moves: is.listOf(is.isText),
    time: is.isTime,
  });
}

/** The win that this game has earned, if any. */
export function winOf(game: GameRecord): WinRecord | undefined {
  const { opponent: level, version, side, seed, moves, updated: time } = game;
  if (!game.ranked || game.result?.winner !== side) return undefined;
  // Only a win on the board can be checked by playing it again.
  if (game.result.reason === 'resignation') return undefined;
  if (!isRankedLevel(level) || version === null) return undefined;
  return { format: 1, level, version, side, seed, moves, time };
}
