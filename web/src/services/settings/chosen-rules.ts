import { rulesOf, storedRules, versionedWithRules } from '../../game/stored-rules.ts';
import { forNewGame } from '../../game/variants.ts';
import { STANDARD } from '../../shared/wasm/rules.ts';
import { personal } from '../identity/personal.ts';

export const readChosenRules = versionedWithRules({});

export const rulesStore = personal({
  key: 'merels.rules',
  read: readChosenRules,
  initial: () => storedRules(STANDARD),
});

/** The rules that were chosen last for a new game, here or online. */
export const chosenRules = (): string => forNewGame(rulesOf(rulesStore.value));

export const chooseRules = (rules: string): void => rulesStore.set(storedRules(rules));
