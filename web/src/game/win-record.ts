import * as v from 'valibot';
import { Count, Seed, Time, versioned } from '../shared/schema/versioned.ts';
import { RANKED_LEVELS, SIDES, STANDARD } from '../shared/wasm/rules.ts';
import { isRankedLevel, type GameRecord } from './game-record.ts';
import { rulesOf } from './stored-rules.ts';

const OutcomeSchema = v.object({
  code: v.string(),
  /** The move at fault, counting both sides' from 1. */
  move: v.optional(Count),
});

/** A server's last word on a win: `credited`, or the code of the reason why it earns nothing. */
export type WinOutcome = v.InferOutput<typeof OutcomeSchema>;

export const readWinRecord = versioned(1, {
  level: v.picklist(RANKED_LEVELS),
  version: Count,
  /** The person's side. */
  side: v.picklist(SIDES),
  seed: Seed,
  moves: v.array(v.string()),
  time: Time,
  /** The id of the only account that it may be sent to. A guest's win has none until claimed. */
  owner: v.optional(v.string()),
  /** The ids of the accounts that have said that this guest's win is not theirs. */
  declinedBy: v.optional(v.array(v.string())),
  /** Without one, the win is waiting. */
  verdict: v.optional(OutcomeSchema),
});

/** All that a server needs to check a ranked win. Stored under its seed, so it counts once. */
export type WinRecord = ReturnType<typeof readWinRecord>;

export type WinUpdate = Pick<WinRecord, 'owner' | 'verdict' | 'declinedBy'>;

/** An owner and a verdict are each given once, so no tab can take a win from another account. */
export function amended(win: WinRecord, update: WinUpdate): WinRecord {
  const [owner, verdict] = [win.owner ?? update.owner, win.verdict ?? update.verdict];
  const declinedBy = [...new Set([win.declinedBy ?? [], update.declinedBy ?? []].flat())];
  return {
    ...win,
    ...(owner && { owner }),
    ...(verdict && { verdict }),
    ...(declinedBy.length > 0 && { declinedBy }),
  };
}

/** The win that this game has earned, if any. */
export function winOf(game: GameRecord): WinRecord | undefined {
  const { opponent: level, version, side, seed, moves, updated: time } = game;
  if (!game.ranked || rulesOf(game) !== STANDARD || game.result?.winner !== side) return undefined;
  // Only a win on the board can be checked by playing it again.
  if (game.result.reason === 'resignation') return undefined;
  if (!isRankedLevel(level) || version === null) return undefined;
  return amended({ format: 1, level, version, side, seed, moves, time }, { owner: game.owner });
}
