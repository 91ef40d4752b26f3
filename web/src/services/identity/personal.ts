// Each person at a device has storage of their own. This gives that of whoever plays now.

import { database, deleteDatabase, type Database } from '../../storage/database.ts';
import { Persisted, type PersistedOptions } from '../../storage/persisted.svelte.ts';
import { nameFor } from '../../storage/person.ts';
import { identity } from './identity.svelte.ts';

export function personal<Stored>(options: PersistedOptions<Stored>): Persisted<Stored> {
  return new Persisted({ ...options, person: () => identity.id });
}

export const ownDatabase = (): Promise<Database> => database(identity.id);

/** Erases all that the device keeps for an account that is not signed in. */
export async function eraseAccount(id: string): Promise<void> {
  await deleteDatabase(id);
  for (const area of [localStorage, sessionStorage]) {
    const keys = Object.keys(area).filter((key) => key.includes(nameFor('', id)));
    for (const key of keys) area.removeItem(key);
  }
}
