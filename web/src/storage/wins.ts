// Wins in the database. None is ever deleted: its game, saved again, would bring it back as new.

import { publishChange } from './changes.ts';
import { DamagedRecord, type Damage } from './checks.ts';
import { database } from './database.ts';
import { amended, readWinRecord, type Amendment, type WinRecord } from './win-record.ts';

/** A damaged win is left where it is and costs no other. */
export async function readWins(): Promise<{ wins: WinRecord[]; damages: Damage[] }> {
  const all = (await (await database()).getAll('wins')).map(open);
  return {
    wins: all.flatMap(({ win }) => win ?? []),
    damages: all.flatMap(({ damage }) => damage ?? []),
  };
}

/** Returns the wins as they now stand, which is another tab's doing if that came first. */
export async function amendWins(wins: WinRecord[], amendment: Amendment): Promise<WinRecord[]> {
  const { store, done } = (await database()).transaction('wins', 'readwrite');
  const amend = async (win: WinRecord) => {
    const stored = open((await store.get(win.seed)) ?? win).win;
    const record = amended(stored ?? win, amendment);
    if (stored) await store.put(record);
    return record;
  };
  const [records] = await Promise.all([Promise.all(wins.map(amend)), done]);
  publishChange({ store: 'wins' });
  return records;
}

function open(value: unknown): { win?: WinRecord; damage?: Damage } {
  try {
    return { win: readWinRecord(value) };
  } catch (error) {
    if (error instanceof DamagedRecord) return { damage: error.damage };
    throw error;
  }
}
