import type { HouseRule } from '../../game/variants.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Rules } from '../../shared/wasm/rules.ts';

function describeDraw({ draw, endgameDraw }: Rules): string {
  if (draw === undefined) return t.variants.says.noQuietDraw;
  const late = endgameDraw ?? draw;
  return sentences(
    t.variants.says.quietDraw({ moves: draw }),
    late < draw && t.variants.says.lateDraw({ moves: late }),
  );
}

/** What each house rule means as it is set, whether or not that is the usual way. */
export function describeHouseRules(rules: Rules): Record<HouseRule, string> {
  const words = t.variants.says;
  const flying = rules.variant === 'lasker' ? words.flyingWithHand : words.flying;
  return {
    flying: rules.flying ? flying : words.noFlying,
    take: words.take[rules.take],
    double: rules.double ? words.double : words.single,
    mayReturn: rules.mayReturn ? words.mayReturn : words.noReturn,
    draw: describeDraw(rules),
    repetition: rules.repetition ? words.repetition : words.noRepetition,
  };
}
