import * as v from 'valibot';
import { identity } from '../../services/identity/identity.svelte.ts';
import { versioned } from '../../shared/schema/versioned.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';

/** The accounts that have asked for recovery codes on this device, and have yet to save them. */
const unsaved = new Persisted({
  key: 'merels.unsaved-codes',
  read: versioned(1, { names: v.array(v.string()) }),
  initial: () => ({ format: 1 as const, names: [] }),
});

const keyOf = (name: string) => name.trim().normalize().toLowerCase();

export const hasUnsavedCodes = (name: string): boolean => unsaved.value.names.includes(keyOf(name));

export function noteUnsavedCodes(name: string, noted: boolean): void {
  unsaved.update((record) => {
    const others = record.names.filter((other) => other !== keyOf(name));
    return { ...record, names: noted ? [...others, keyOf(name)] : others };
  });
}

/** Recovery codes that the player has yet to save. They are held in memory and nowhere else. */
class FreshCodes {
  #held = $state.raw<{ account: string; codes: string[] }>();

  /** Only their own account sees them. */
  get codes(): string[] | undefined {
    return this.#held?.account === identity.id ? this.#held?.codes : undefined;
  }

  show(account: string, codes: string[]): void {
    this.#held = { account, codes };
  }

  saved(name: string): void {
    this.#held = undefined;
    noteUnsavedCodes(name, false);
  }
}

export const freshCodes = new FreshCodes();
