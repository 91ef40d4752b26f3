import * as is from '../storage/checks.ts';
import type { GameRecord } from '../storage/game-record.ts';
import { newProfile, profileAfter, profileFault } from '../wasm/pkg/merels_wasm.js';
import { otherSide } from '../wasm/rules.ts';

const COUNTED_GAMES = 100;

/** What Adaptive knows of the player, as it is stored. Every later release must open format 1. */
export interface Stored {
  format: 1;
  /** Text that only the engine reads. It has a version of its own. */
  profile: string;
  /** The seeds of the latest games, so that neither an undo nor a second tab counts one twice. */
  counted: string[];
}

export const fresh = (): Stored => ({ format: 1, profile: newProfile(), counted: [] });

/** Throws a `DamagedRecord` if the engine cannot read the profile. */
export function checkProfile(profile: unknown): void {
  const fault = typeof profile === 'string' ? profileFault(profile) : 'damaged';
  if (fault === 'later-release') throw new is.DamagedRecord({ kind: fault });
  if (fault) throw new is.DamagedRecord({ kind: 'field', field: 'profile' });
}

/** Throws a `DamagedRecord`. */
export function readStored(value: unknown): Stored {
  const stored = is.checkRecord<Stored>(value, 1, {
    profile: is.isText,
    counted: is.listOf(is.isSeed),
  });
  checkProfile(stored.profile);
  return stored;
}

/** Only a game's first ending counts, and only if it began at the usual start. */
export function afterGame(stored: Stored, game: GameRecord): Stored {
  const { opponent, result, start, seed, moves, side } = game;
  if (opponent !== 'adaptive' || !result || start !== null) return stored;
  if (stored.counted.includes(seed)) return stored;
  return {
    format: 1,
    profile: profileAfter(stored.profile, moves, otherSide(side), result.winner),
    counted: [seed, ...stored.counted].slice(0, COUNTED_GAMES),
  };
}
