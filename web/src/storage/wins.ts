// Wins in the database. None is ever deleted: its game, saved again, would bring it back as new.

import { publishChange } from './changes.ts';
import { DamagedRecord } from './checks.ts';
import { database } from './database.ts';
import { amended, readWinRecord, type Amendment, type WinRecord } from './win-record.ts';

export async function readWins(): Promise<WinRecord[]> {
  return (await (await database()).getAll('wins')).flatMap((value) => readable(value) ?? []);
}

/** Returns the wins as they now stand, which is another tab's doing if that came first. */
export async function amendWins(wins: WinRecord[], amendment: Amendment): Promise<WinRecord[]> {
  const { store, done } = (await database()).transaction('wins', 'readwrite');
  const amend = async (win: WinRecord) => {
    const stored = readable((await store.get(win.seed)) ?? win);
    const record = amended(stored ?? win, amendment);
    if (stored) await store.put(record);
    return record;
  };
  const [records] = await Promise.all([Promise.all(wins.map(amend)), done]);
  publishChange({ store: 'wins' });
  return records;
}

/** A damaged win is left where it is and costs no other. */
function readable(value: unknown): WinRecord | undefined {
  try {
    return readWinRecord(value);
  } catch (error) {
    if (error instanceof DamagedRecord) return undefined;
    throw error;
  }
}
