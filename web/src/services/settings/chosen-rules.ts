import { rulesOf, storedRules, versionedWithRules } from '../../game/stored-rules.ts';
import { forNewGame } from '../../game/variants.ts';
import { STANDARD } from '../../shared/wasm/rules.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';

const store = new Persisted({
  key: 'merels.rules',
  read: versionedWithRules({}),
  initial: () => storedRules(STANDARD),
});

/** The rules that were chosen last for a new game, here or online. */
export const chosenRules = (): string => forNewGame(rulesOf(store.value));

export const chooseRules = (rules: string): void => store.set(storedRules(rules));
