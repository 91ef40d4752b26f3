import * as v from 'valibot';
import { rulesOf, storedRules, versionedWithRules } from '../../game/stored-rules.ts';
import { readSetup, type Setup } from '../../shared/wasm/records.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { personal } from '../../services/identity/personal.ts';

const readDraft = versionedWithRules({
  /** The position that the editor was opened on, and what has been made of it, both as text. */
  draft: v.nullable(v.object({ from: v.string(), setup: v.string() })),
});

const NO_DRAFT: ReturnType<typeof readDraft> = { format: 1, draft: null };

const store = personal({ key: 'merels.set-up', read: readDraft, initial: () => NO_DRAFT });

/** What was left in the editor, neither analysed nor cancelled, or else the position itself. */
export function openDraft(from: Position): { rules: string; setup: Setup } {
  const stored = store.latest();
  const [rules, text] =
    stored.draft?.from === from.text
      ? [rulesOf(stored), stored.draft.setup]
      : [from.rules, from.fen];
  try {
    return { rules, setup: readSetup(text, rules) };
  } catch {
    return { rules: from.rules, setup: readSetup(from.fen, from.rules) };
  }
}

export function keepDraft(from: Position, rules: string, setup: string): void {
  if (rules === from.rules && setup === from.fen) dropDraft(from);
  else store.set({ ...storedRules(rules), draft: { from: from.text, setup } });
}

export function dropDraft(from: Position): void {
  if (store.latest().draft?.from === from.text) store.set(NO_DRAFT);
}
