import * as v from 'valibot';
import { versioned } from '../../shared/schema/versioned.ts';
import { readSetup, type Setup } from '../../shared/wasm/records.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';

const store = new Persisted({
  key: 'merels.set-up',
  read: versioned(1, {
    /** The position that the editor was opened on, and what has been made of it, both as text. */
    draft: v.nullable(v.object({ from: v.string(), setup: v.string() })),
  }),
  initial: () => ({ format: 1 as const, draft: null }),
});

/** What was left in the editor, neither analysed nor cancelled, or else the position itself. */
export function openDraft(from: Position): Setup {
  const { draft } = store.latest();
  try {
    return readSetup(draft?.from === from.text ? draft.setup : from.text);
  } catch {
    return readSetup(from.text);
  }
}

export function keepDraft(from: Position, setup: string | undefined): void {
  if (setup && setup !== from.text) store.set({ format: 1, draft: { from: from.text, setup } });
  else if (store.latest().draft?.from === from.text) store.set({ format: 1, draft: null });
}
