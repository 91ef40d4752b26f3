import type { RankedLevel, Side } from '../wasm/rules.ts';
import * as is from './checks.ts';
import { isRankedLevel, RANKED_LEVELS, SIDES, type GameRecord } from './game-record.ts';

/** A server's last word on a win: `credited`, or the code of the reason why it earns nothing. */
export interface Verdict {
  code: string;
  /** The move at fault, counting both sides' from 1. */
  move?: number;
}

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
  /** The id of the only account that it may be sent to. A guest's win has none until claimed. */
  owner?: string;
  /** Without one, the win is waiting. */
  verdict?: Verdict;
}

export type Amendment = Pick<WinRecord, 'owner' | 'verdict'>;

/** An owner and a verdict are each given once, so no tab can take a win from another account. */
export function amended(win: WinRecord, amendment: Amendment): WinRecord {
  const [owner, verdict] = [win.owner ?? amendment.owner, win.verdict ?? amendment.verdict];
  return { ...win, ...(owner && { owner }), ...(verdict && { verdict }) };
}

const isVerdict: is.Check = (value) =>
  is.isObject(value) && is.isText(value.code) && is.optional(is.isCount)(value.move);

export function readWinRecord(value: unknown): WinRecord {
  return is.checkRecord<WinRecord>(value, 1, {
    level: is.oneOf(RANKED_LEVELS),
    version: is.isCount,
    side: is.oneOf(SIDES),
    seed: is.isSeed,
    moves: is.listOf(is.isText),
    time: is.isTime,
    owner: is.optional(is.isText),
    verdict: is.optional(isVerdict),
  });
}

/** The win that this game has earned, if any. */
export function winOf(game: GameRecord): WinRecord | undefined {
  const { opponent: level, version, side, seed, moves, updated: time } = game;
  if (!game.ranked || game.result?.winner !== side) return undefined;
  // Only a win on the board can be checked by playing it again.
  if (game.result.reason === 'resignation') return undefined;
  if (!isRankedLevel(level) || version === null) return undefined;
  return amended({ format: 1, level, version, side, seed, moves, time }, { owner: game.owner });
}
