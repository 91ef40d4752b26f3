import * as v from 'valibot';
import type { GameRecord } from '../../game/game-record.ts';
import { checkProfile } from '../../game/game.ts';
import { rulesOf } from '../../game/stored-rules.ts';
import { Seed, versioned } from '../../shared/schema/versioned.ts';
import { newProfile, otherSide, profileAfter, STANDARD } from '../../shared/wasm/rules.ts';

const COUNTED_GAMES = 100;

const readFields = versioned(1, {
  /** Text that only the engine reads. It has a version of its own. */
  profile: v.string(),
  /** The seeds of the latest games, so that neither an undo nor a second tab counts one twice. */
  counted: v.array(Seed),
});

/** What Adaptive knows of the player. */
export type AdaptiveRecord = ReturnType<typeof readFields>;

export const fresh = (): AdaptiveRecord => ({ format: 1, profile: newProfile(), counted: [] });

export function readAdaptiveRecord(value: unknown): AdaptiveRecord {
  const record = readFields(value);
  checkProfile(record.profile);
  return record;
}

/** Only a game's first ending counts, and only in the standard game from its usual start. */
export function afterGame(record: AdaptiveRecord, game: GameRecord): AdaptiveRecord {
  const { opponent, result, start, seed, moves, side } = game;
  if (opponent !== 'adaptive' || !result || start !== null) return record;
  if (rulesOf(game) !== STANDARD || record.counted.includes(seed)) return record;
  return {
    format: 1,
    profile: profileAfter(record.profile, moves, otherSide(side), result.winner),
    counted: [seed, ...record.counted].slice(0, COUNTED_GAMES),
  };
}
