// Brings one record of a device together with what has arrived of it. Nothing here stores or sends.

import * as v from 'valibot';
import type { RecordWrite, SyncedRecord } from '../../api/types.ts';
import { Count, versioned } from '../../shared/schema/versioned.ts';
import { clockAfter, ClockSchema, fingerprint, includes, readVersion } from './version.ts';

/** How records of one kind are told apart and merged. */
export interface Kind {
  /** Whether this release can keep it without changing it. */
  accepts(data: unknown): boolean;
  /** For two that were changed apart. Nothing if both must be kept. */
  merge(mine: unknown, theirs: unknown): unknown;
  /** A document is never deleted, and one that grows never loses anything. Storage did that. */
  document?: 'grows' | 'changes';
  /** How far it has come. With this a deletion is final: what went further is kept as a copy. */
  mark?(data: unknown): string;
}

export const readEntry = versioned(1, {
  key: v.string(),
  /** The server's, as last seen. 0 while it has none. */
  revision: Count,
  /** These three describe the device's own version. */
  clock: ClockSchema,
  fingerprint: v.nullable(v.string()),
  mark: v.optional(v.string()),
  /** Whether the server has yet to take that version. */
  unsent: v.boolean(),
  /** A document's data, which web storage may lose. */
  backup: v.optional(v.unknown()),
  /** What has arrived and waits for a release that can read it. */
  held: v.optional(v.string()),
});

/** What a device knows of a record's place in the account. */
export type Entry = ReturnType<typeof readEntry>;

export const newEntry = (key: string): Entry => ({
  format: 1,
  key,
  revision: 0,
  clock: {},
  fingerprint: null,
  unsent: false,
});

export interface Reconciled {
  entry: Entry;
  /** What the device is to hold. Nothing if it is deleted. */
  data: unknown;
  /** Versions that lost their place, to be kept as records of their own. */
  copies: unknown[];
}

export function reconcile(
  kind: Kind,
  device: string,
  local: { entry: Entry; data: unknown },
  arrived?: SyncedRecord,
): Reconciled {
  const own = withLocalChange(kind, device, local.entry, local.data);
  // A reply can come twice, or late.
  const isNews = arrived !== undefined && arrived.revision > own.entry.revision;
  const entry = isNews
    ? { ...own.entry, revision: arrived.revision, held: arrived.value }
    : own.entry;
  const result = withArrival(kind, device, { ...own, entry });
  return kind.document ? { ...result, entry: { ...result.entry, backup: result.data } } : result;
}

function withLocalChange(kind: Kind, device: string, entry: Entry, stored: unknown): Reconciled {
  const { backup, mark } = entry;
  const isUnchanged = (data: unknown) => fingerprint(data) === entry.fingerprint;
  let data = stored ?? backup;
  if (isUnchanged(data)) return { entry, data, copies: [] };
  if (kind.document === 'grows' && backup !== undefined) {
    data = kind.merge(data, backup);
    if (isUnchanged(data)) return { entry, data, copies: [] };
  }
  // A tab that slept through a deletion has saved its game again.
  if (entry.fingerprint === null && mark !== undefined)
    return { entry, data: undefined, copies: [] };
  const clock = clockAfter(device, entry.clock);
  return {
    entry: { ...entry, ...describe(kind, data, mark), clock, unsent: true },
    data,
    copies: [],
  };
}

function withArrival(kind: Kind, device: string, own: Reconciled): Reconciled {
  const { held, ...entry } = own.entry;
  const theirs = held === undefined ? undefined : readVersion(held);
  if (!theirs || (theirs.data !== undefined && !kind.accepts(theirs.data))) return own;
  if (includes(entry.clock, theirs.clock))
    return { ...own, entry: { ...entry, unsent: !includes(theirs.clock, entry.clock) } };
  const { data, copies } = includes(theirs.clock, entry.clock)
    ? { data: theirs.data, copies: [] }
    : resolve(kind, { data: own.data, mark: entry.mark }, theirs);
  const unsent = fingerprint(data) !== fingerprint(theirs.data);
  const clock = unsent ? clockAfter(device, entry.clock, theirs.clock) : theirs.clock;
  return {
    entry: { ...entry, ...describe(kind, data, theirs.mark ?? entry.mark), clock, unsent },
    data,
    copies: [...own.copies, ...copies],
  };
}

type Side = { data?: unknown; mark?: string };

/** For two versions of which neither knew of the other. */
function resolve(kind: Kind, mine: Side, theirs: Side): Omit<Reconciled, 'entry'> {
  if (mine.data !== undefined && theirs.data !== undefined) {
    const data = kind.merge(mine.data, theirs.data);
    return data === undefined ? { data: theirs.data, copies: [mine.data] } : { data, copies: [] };
  }
  const [deleted, { data }] = mine.data === undefined ? [mine, theirs] : [theirs, mine];
  return kind.mark
    ? { data: undefined, copies: survivors(kind, data, deleted.mark) }
    : { data, copies: [] };
}

const survivors = (kind: Kind, data: unknown, deletedAt: string | undefined) =>
  data === undefined || kind.mark?.(data) === deletedAt ? [] : [data];

const describe = (kind: Kind, data: unknown, deletedAt: string | undefined) => ({
  fingerprint: fingerprint(data),
  mark: data === undefined ? deletedAt : kind.mark?.(data),
});

/** What is to go to the server, if anything. */
export function writeOf({ entry, data }: Reconciled): RecordWrite | undefined {
  const { key, revision, clock, mark, unsent, held } = entry;
  if (!unsent || held !== undefined) return undefined;
  const content = data === undefined ? { mark } : { data };
  return { key, base: revision, value: JSON.stringify({ format: 1, clock, ...content }) };
}
