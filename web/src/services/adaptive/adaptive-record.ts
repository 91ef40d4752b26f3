import * as v from 'valibot';
import type { GameRecord } from '../../game/game-record.ts';
import { checkProfile } from '../../game/game.ts';
import { rulesOf } from '../../game/stored-rules.ts';
import { DamagedRecord, Seed, versioned } from '../../shared/schema/versioned.ts';
import {
  newProfile,
  otherSide,
  profileAfter,
  replayMoves,
  SIDES,
  STANDARD,
  startPosition,
} from '../../shared/wasm/rules.ts';

const COUNTED_GAMES = 100;

/** More than Adaptive remembers of a game. */
const OPENING_MOVES = 16;

const OutcomeSchema = v.object({
  seed: Seed,
  opening: v.string(),
  /** Adaptive's. */
  side: v.picklist(SIDES),
  winner: v.nullable(v.picklist(SIDES)),
});

const readFields = versioned(1, {
  /** Text that only the engine reads. It has a version of its own. */
  profile: v.string(),
  /** The seeds of the latest games, so that neither an undo nor a second tab counts one twice. */
  counted: v.array(Seed),
  /** How those games went, the latest first, for another device's Adaptive to learn too. */
  outcomes: v.optional(v.array(OutcomeSchema)),
});

/** What Adaptive knows of the player. */
export type AdaptiveRecord = ReturnType<typeof readFields>;

const movesOf = (opening: string): string[] => opening.match(/\S+/g) ?? [];

export const fresh = (): AdaptiveRecord => ({ format: 1, profile: newProfile(), counted: [] });

export function readAdaptiveRecord(value: unknown): AdaptiveRecord {
  const record = readFields(value);
  checkProfile(record.profile);
  try {
    for (const { opening } of record.outcomes ?? [])
      replayMoves(startPosition().text, movesOf(opening));
  } catch {
    throw new DamagedRecord({ kind: 'field', field: 'outcomes' });
  }
  return record;
}

/** Only a game's first ending counts, and only in the standard game from its usual start. */
export function afterGame(record: AdaptiveRecord, game: GameRecord): AdaptiveRecord {
  const { opponent, result, start, seed, moves, side } = game;
  if (opponent !== 'adaptive' || !result || start !== null) return record;
  if (rulesOf(game) !== STANDARD) return record;
  const opening = moves.slice(0, OPENING_MOVES).join(' ');
  return afterOutcome(record, { seed, opening, side: otherSide(side), winner: result.winner });
}

function afterOutcome(
  record: AdaptiveRecord,
  outcome: v.InferOutput<typeof OutcomeSchema>,
): AdaptiveRecord {
  const { seed, opening, side, winner } = outcome;
  if (record.counted.includes(seed)) return record;
  return {
    format: 1,
    profile: profileAfter(record.profile, movesOf(opening), side, winner),
    counted: [seed, ...record.counted].slice(0, COUNTED_GAMES),
    outcomes: [outcome, ...(record.outcomes ?? [])].slice(0, COUNTED_GAMES),
  };
}

/** The one that has played more goes on to learn from the other's games. */
export function mergeAdaptive(mine: AdaptiveRecord, theirs: AdaptiveRecord): AdaptiveRecord {
  const [more, fewer] =
    mine.counted.length > theirs.counted.length ? [mine, theirs] : [theirs, mine];
  const outcomes = fewer.outcomes ?? [];
  // Behind the oldest game that both know, a full list has only forgotten games.
  const oldestShared = outcomes.findLastIndex(({ seed }) => more.counted.includes(seed));
  const isFull = more.counted.length === COUNTED_GAMES && oldestShared >= 0;
  return (isFull ? outcomes.slice(0, oldestShared) : outcomes).reduceRight(afterOutcome, more);
}
