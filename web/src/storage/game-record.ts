import type { Reason, Side } from '../wasm/rules.ts';
import * as is from './checks.ts';

export const RANKED_LEVELS = ['easy', 'normal', 'expert'] as const;
export const OPPONENTS = [...RANKED_LEVELS, 'master', 'adaptive', 'friend'] as const;
export const SIDES = ['white', 'black'] as const;
const ENDINGS = ['two-men', 'blockade', 'quiet-moves', 'resignation', 'agreement'] as const;

export type Opponent = (typeof OPPONENTS)[number];

export interface GameResult {
  winner: Side | null;
  reason: Reason | 'resignation' | 'agreement';
}

/** A game as it is stored. Every later release must open format 1. */
export interface GameRecord {
  format: 1;
  /** Safe to show in an address, unlike the seed. */
  id: string;
  /** Rises with every change, so that a stale tab cannot overwrite a newer state. */
  revision: number;
  opponent: Opponent;
  /** The version of a ranked level, which a game keeps to its end. */
  version: number | null;
  /** Against Adaptive: its strength and memory as the game began, which hold to the end. */
  profile?: string;
  /** The person's side. Between two players, White. */
  side: Side;
  /** Secret: whoever knows it can claim the win. */
  seed: string;
  /** The first position, when it is not the usual one. */
  start: string | null;
  moves: string[];
  /** A step that has closed a mill and waits for its removal. */
  pending: string | null;
  /** Whether a win would still earn points. */
  ranked: boolean;
  result: GameResult | null;
  /** The id of the account that was signed in at the last move, whose win it would be. */
  owner?: string;
  started: number;
  updated: number;
}

const isResult: is.Check = (value) =>
  is.isObject(value) && is.nullOr(is.oneOf(SIDES))(value.winner) && is.oneOf(ENDINGS)(value.reason);

/** Checks a stored game's shape. Whether its moves are legal is for `openGame` to say. */
export function readGameRecord(value: unknown): GameRecord {
  return is.checkRecord<GameRecord>(value, 1, {
    id: is.isText,
    revision: is.isCount,
    opponent: is.oneOf(OPPONENTS),
    version: is.nullOr(is.isCount),
    profile: (value) => value === undefined || is.isText(value),
    side: is.oneOf(SIDES),
    seed: is.isSeed,
    start: is.nullOr(is.isText),
    moves: is.listOf(is.isText),
    pending: is.nullOr(is.isText),
    ranked: is.isFlag,
    result: is.nullOr(isResult),
    owner: is.optional(is.isText),
    started: is.isTime,
    updated: is.isTime,
  });
}

export function isRankedLevel(opponent: Opponent): opponent is (typeof RANKED_LEVELS)[number] {
  return is.oneOf(RANKED_LEVELS)(opponent);
}

/** Sixteen random hexadecimal digits. Unlike `crypto.randomUUID`, this works on plain HTTP. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
