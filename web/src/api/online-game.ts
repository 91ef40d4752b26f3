// A game between people as the server describes it, and what follows from that alone.

import * as v from 'valibot';
import { Count, Time } from '../shared/schema/versioned.ts';
import { SIDES, type Side } from '../shared/wasm/rules.ts';
import type { OnlineGame } from './types.ts';

const Name = v.nullable(v.string());
const OptionalSide = v.nullable(v.picklist(SIDES));

export const PlayerSchema = v.object({ id: v.string(), name: Name, guest: v.boolean() });

const SeatSchema = v.nullable(
  v.object({
    ...PlayerSchema.entries,
    rating: v.nullable(v.number()),
    provisional: v.boolean(),
    rating_change: v.nullable(v.number()),
    present: v.boolean(),
    claim_in_ms: v.nullable(Count),
  }),
);

const times = { white_ms: Count, black_ms: Count, running: OptionalSide };

const ClockSchema = v.union([
  v.object({ seconds: Count, increment: Count, ...times }),
  v.object({ days: Count, ...times }),
]);

const GameSchema = v.object({
  id: v.string(),
  rules: v.string(),
  rated: v.boolean(),
  listed: v.boolean(),
  tournament: v.optional(v.nullable(v.string()), null),
  status: v.picklist(['waiting', 'playing', 'over']),
  code: v.nullable(v.string()),
  opponent: v.nullable(PlayerSchema),
  white: SeatSchema,
  black: SeatSchema,
  moves: v.array(v.string()),
  times_ms: v.array(Count),
  clock: v.nullable(ClockSchema),
  expires_in_ms: v.nullable(Count),
  offers: v.object({ draw: OptionalSide, takeback: OptionalSide, rematch: OptionalSide }),
  rematch: v.nullable(v.string()),
  score: v.object({ white: v.number(), black: v.number() }),
  seq: Count,
  result: v.nullable(v.string()),
  reason: v.nullable(
    v.picklist([
      'two-men',
      'blockade',
      'quiet-moves',
      'repetition',
      'full-board',
      'move-limit',
      'resignation',
      'agreement',
      'time',
      'abandoned',
      'aborted',
      'adjudication',
    ]),
  ),
  created_at: v.string(),
  ended_at: v.nullable(v.string()),
}) satisfies v.GenericSchema<unknown, OnlineGame>;

export const SnapshotSchema = v.object({ game: GameSchema, at: Time });

/** A game, and the moment on this device's clock from which its times count. */
export interface Snapshot {
  game: OnlineGame;
  at: number;
}

export const snapshotOf = (game: OnlineGame): Snapshot => ({ game, at: Date.now() });

/** Answers can overtake one another. */
export function newer(one: Snapshot, other: Snapshot | undefined): Snapshot {
  if (!other) return one;
  return (one.game.seq - other.game.seq || one.at - other.at) >= 0 ? one : other;
}

/** What was known before the server was asked gives way to its answer: it may be back at a backup. */
export const knownSince = (askedAt: number, known: Snapshot | undefined): Snapshot | undefined =>
  known && known.at >= askedAt ? known : undefined;

export const seatOf = (game: OnlineGame, player: string | undefined): Side | undefined =>
  SIDES.find((side) => player !== undefined && game[side]?.id === player);

/** Whoever has made a game that still waits. */
export const hostOf = (game: OnlineGame) => game.white ?? game.black;
