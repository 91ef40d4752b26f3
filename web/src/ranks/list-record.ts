import { isEntry } from '../api/checks.ts';
import type { Entry } from '../api/types.ts';
import * as is from '../storage/checks.ts';

export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** The leaderboard as it was last seen, to show when it cannot be fetched. */
export interface ListRecord {
  format: 1;
  time: number;
  entries: Entry[];
  /** The row of whoever was signed in, and the id of that account. */
  me: Entry | null;
  account: string | null;
}

export function readListRecord(value: unknown): ListRecord {
  return is.checkRecord<ListRecord>(value, 1, {
    time: is.isTime,
    entries: is.listOf(isEntry),
    me: is.nullOr(isEntry),
    account: is.nullOr(is.isText),
  });
}

/** A player who has moved between two requests may be on both pages, and keeps the later row. */
export function joinPages(earlier: Entry[], later: Entry[]): Entry[] {
  const names = new Set(later.map(({ name }) => name));
  return [...earlier.filter(({ name }) => !names.has(name)), ...later];
}
