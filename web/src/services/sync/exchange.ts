// Talks with the server until it and the device hold the same.

import type { ApiResult, Failure } from '../../api/result.ts';
import type { RecordWrite, SyncReply } from '../../api/types.ts';
import { settle, startOver, type Records } from './ledger.ts';

/** The server's limits. */
const MAX_WRITES = 200;
const MAX_VALUE_BYTES = 256 * 1024;
const VALID_KEY = /^[\w./-]{1,100}$/;
/** Small enough to go up in time on a poor connection. */
const BATCH_BYTES = 128 * 1024;

export interface Replica {
  /** Keeps all that `work` has stored, its change to the cursor too, or none of it. */
  transaction<Result>(work: (records: Records) => Promise<Result>): Promise<Result>;
  send(after: number, writes: RecordWrite[]): Promise<ApiResult<SyncReply>>;
}

export type Outcome =
  | { failure: Failure; isAllSent: boolean }
  /** `left` has the keys of what the server has no room for. */
  | {
      failure?: undefined;
      isAllSent: boolean;
      left: string[];
      usedBytes: number;
      quotaBytes: number;
    };

const bytesOf = ({ value }: RecordWrite) => new TextEncoder().encode(value).length;

/** Sends what has changed among `keys`, and takes in all that is new. It is safe to break off. */
export async function exchange(
  replica: Replica,
  keys: readonly string[] | 'all',
): Promise<Outcome> {
  const outgoing = new Map<string, RecordWrite>();
  const left = new Set<string>();
  const look = (...what: [typeof keys, SyncReply['records']?]) =>
    replica.transaction(async (records) => {
      for (const [key, write] of await settle(records, ...what)) {
        outgoing.delete(key);
        if (write && VALID_KEY.test(key) && bytesOf(write) <= MAX_VALUE_BYTES)
          outgoing.set(key, write);
        else if (write) left.add(key);
      }
      return records.cursor;
    });

  let cursor = await look(keys);
  // A new device listens first: most of what it would send may be there.
  let listening = cursor.after === 0;
  for (let hasStartedOver = false; ;) {
    const writes = listening ? [] : takeBatch(outgoing);
    const { data, failure } = await replica.send(cursor.after, writes);
    if (failure) return { failure, isAllSent: writes.length + outgoing.size + left.size === 0 };
    cursor = await look([], data.records);
    listening = data.more;
    for (const { key } of data.records) if (outgoing.has(key)) left.delete(key);
    for (const key of data.refused) left.add(key);
    // Nor is there room for the other new ones.
    for (const { key, base } of data.refused.length > 0 ? outgoing.values() : []) {
      if (base === 0 && outgoing.delete(key)) left.add(key);
    }
    if (listening) continue;
    if (cursor.checksum !== data.checksum && !hasStartedOver) {
      await replica.transaction(startOver);
      [cursor, listening, hasStartedOver] = [await look('all'), true, true];
    } else if (outgoing.size === 0) {
      const { used_bytes: usedBytes, quota_bytes: quotaBytes } = data;
      return { isAllSent: left.size === 0, left: [...left], usedBytes, quotaBytes };
    }
  }
}

/** Changes go before new records, since a deletion makes room. */
function takeBatch(outgoing: Map<string, RecordWrite>): RecordWrite[] {
  const waiting = [...outgoing.values()].sort((a, b) => b.base - a.base).slice(0, MAX_WRITES);
  let bytes = 0;
  const batch = waiting.filter(
    (write, index) => (bytes += bytesOf(write)) <= BATCH_BYTES || !index,
  );
  for (const { key } of batch) outgoing.delete(key);
  return batch;
}
