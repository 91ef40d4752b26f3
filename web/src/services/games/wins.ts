// The wins of everyone at the device.
// None is ever deleted: its game, saved again, would bring it back as new.

import { amended, readWinRecord, type WinRecord, type WinUpdate } from '../../game/win-record.ts';
import { tryRead, type Damage } from '../../shared/schema/versioned.ts';
import { publishChanges } from '../../storage/changes.ts';
import { database } from '../../storage/database.ts';

/** A damaged win is left where it is and costs no other. */
export async function readWins(): Promise<{ wins: WinRecord[]; damages: Damage[] }> {
  const all = (await (await database()).getAll('wins')).map((win) => tryRead(readWinRecord, win));
  return {
    wins: all.flatMap(({ record }) => record ?? []),
    damages: all.flatMap(({ damage }) => damage ?? []),
  };
}

/** A win that is there already stays as it is. */
export async function addWins(wins: readonly WinRecord[]): Promise<void> {
  const { store, done } = (await database()).transaction('wins', 'readwrite');
  const add = async () => {
    for (const win of wins) if ((await store.count(win.seed)) === 0) await store.add(win);
  };
  await Promise.all([add(), done]);
  publishChanges(undefined, [{ store: 'wins' }]);
}

/** Returns the wins as they now stand, which is another tab's doing if that came first. */
export async function amendWins(wins: WinRecord[], update: WinUpdate): Promise<WinRecord[]> {
  const { store, done } = (await database()).transaction('wins', 'readwrite');
  const amend = async (win: WinRecord) => {
    const stored = tryRead(readWinRecord, (await store.get(win.seed)) ?? win).record;
    const record = amended(stored ?? win, update);
    if (stored) await store.put(record);
    return record;
  };
  const [records] = await Promise.all([Promise.all(wins.map(amend)), done]);
  publishChanges(undefined, [{ store: 'wins' }]);
  return records;
}
