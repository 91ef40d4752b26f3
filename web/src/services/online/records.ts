// The formats in which play online is stored.

import * as v from 'valibot';
import { PlayerSchema, SnapshotSchema } from '../../api/online-game.ts';
import { EndingSchema } from '../../game/game-record.ts';
import { FORMATS, versionedWithRules } from '../../game/stored-rules.ts';
import { TimeControlSchema } from '../../game/time-control.ts';
import { Count, Time, versioned } from '../../shared/schema/versioned.ts';
import { SIDES } from '../../shared/wasm/rules.ts';

const TermsSchema = v.object({
  clock: v.nullable(TimeControlSchema),
  side: v.picklist([...SIDES, 'random']),
  rated: v.boolean(),
});

/** What an invitation proposes. */
export type Terms = v.InferOutput<typeof TermsSchema>;

export const readPreferences = versioned(1, {
  /** The name that a guest goes by. Empty for none. */
  name: v.string(),
  muted: v.boolean(),
  invitation: TermsSchema,
  /** Whether an account looks for rated games. */
  seekRated: v.boolean(),
});

export const readMyGames = versioned(FORMATS, {
  /** The account that was signed in, so that nobody else is shown these. */
  account: v.nullable(v.string()),
  player: v.nullable(PlayerSchema),
  games: v.array(SnapshotSchema),
});

const UnsentMoveSchema = v.object({
  game: v.string(),
  /** Whose move it is. It is never sent with another's cookie. */
  player: v.string(),
  ply: Count,
  seq: Count,
  move: v.string(),
});

export type UnsentMove = v.InferOutput<typeof UnsentMoveSchema>;

export const readUnsentMoves = versioned(1, { moves: v.array(UnsentMoveSchema) });

/** A step that has closed a mill in this position of this game, and waits for a removal. */
export const readSavedStep = versioned(1, {
  game: v.string(),
  position: v.string(),
  step: v.nullable(v.string()),
});

const SeekSchema = v.object({
  clock: TimeControlSchema,
  rated: v.boolean(),
  /** The id of the game that waits meanwhile. */
  waiting: v.optional(v.string()),
});

export type Seek = v.InferOutput<typeof SeekSchema>;

export const readSeek = versionedWithRules({ seek: v.nullable(SeekSchema) });

const FinishedSeat = v.object({
  name: v.nullable(v.string()),
  guest: v.boolean(),
  rating: v.nullable(v.number()),
});

export const readFinishedGame = versioned(FORMATS, {
  id: v.string(),
  rules: v.string(),
  rated: v.boolean(),
  /** The id of the player whose game it is, and their side. Null for one that was only watched. */
  owner: v.nullable(v.string()),
  side: v.nullable(v.picklist(SIDES)),
  white: FinishedSeat,
  black: FinishedSeat,
  moves: v.array(v.string()),
  clock: v.nullable(TimeControlSchema),
  /** The mover's clock after each move. */
  timesMs: v.array(Count),
  result: EndingSchema,
  started: Time,
  ended: Time,
});

export type FinishedGame = ReturnType<typeof readFinishedGame>;

export const readDeletedGames = versioned(1, { ids: v.array(v.string()) });
