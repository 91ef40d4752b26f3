// The database deletes in its own time, and a reload can overtake it. So each deletion is noted at
// once, and whatever is still noted when the app starts is deleted then.

import * as v from 'valibot';
import { versioned } from '../../shared/schema/versioned.ts';
import { publishChange } from '../../storage/changes.ts';
import { database } from '../../storage/database.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';

type Store = 'games' | 'imports';

const pending = new Persisted({
  key: 'merels.deleting',
  area: 'sessionStorage',
  read: versioned(1, { games: v.array(v.string()), imports: v.array(v.string()) }),
  initial: () => ({ format: 1 as const, games: [], imports: [] }),
});

/** Rejects when storage fails. A win that a game earned stays. */
export async function deleteRecords(store: Store, ids: readonly string[]): Promise<void> {
  const wanted = new Set(ids);
  const others = () => pending.latest()[store].filter((id) => !wanted.has(id));
  const note = (noted: string[]) => pending.update((record) => ({ ...record, [store]: noted }));
  note([...others(), ...ids]);
  try {
    const transaction = (await database()).transaction(store, 'readwrite');
    await Promise.all([...ids.map((id) => transaction.store.delete(id)), transaction.done]);
  } finally {
    note(others());
  }
  if (store === 'imports') publishChange({ store });
  else for (const id of ids) publishChange({ store, id, deleted: true });
}

export async function finishDeleting(): Promise<void> {
  for (const store of ['games', 'imports'] as const) {
    const ids = pending.latest()[store];
    if (ids.length > 0) await deleteRecords(store, ids);
  }
}
