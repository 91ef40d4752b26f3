import * as v from 'valibot';
import { EntrySchema } from '../../api/schemas.ts';
import type { Entry } from '../../api/types.ts';
import { Time, versioned } from '../../shared/schema/versioned.ts';

export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export const readListRecord = versioned(1, {
  time: Time,
  entries: v.array(EntrySchema),
  /** The row of whoever was signed in, and the id of that account. */
  me: v.nullable(EntrySchema),
  account: v.nullable(v.string()),
});

/** The leaderboard as it was last seen, to show when it cannot be fetched. */
export type ListRecord = ReturnType<typeof readListRecord>;

/** A player who has moved between two requests may be on both pages, and keeps the later row. */
export function joinPages(earlier: Entry[], later: Entry[]): Entry[] {
  const names = new Set(later.map(({ name }) => name));
  return [...earlier.filter(({ name }) => !names.has(name)), ...later];
}
