import { gameOf, houseRulesOf } from '../../game/variants.ts';
import { labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { readRules, STANDARD } from '../../shared/wasm/rules.ts';

/** The name of the game, which also says whether there are house rules. */
export function nameRules(text: string): string {
  const rules = readRules(text);
  const game = t.game.names[gameOf(rules)];
  return houseRulesOf(rules).length > 0 ? t.game.withHouseRules({ game }) : game;
}

/** A row's details, after the name of its game unless that is the standard one. */
export const withRulesNamed = (rules: string, ...details: string[]): string =>
  labels(rules !== STANDARD && nameRules(rules), ...details);
