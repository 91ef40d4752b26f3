// Where Adaptive stands, in numbers and in words.

import type { GameRecord } from '../../game/game-record.ts';
import { labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { adaptiveStep, RANKED_LEVELS, stepOfLevel } from '../../shared/wasm/rules.ts';

const LEVELS = [...RANKED_LEVELS, 'master'] as const;

/** Above Expert, some of its turns are Master's. */
export const needsMaster = (profile: string) => adaptiveStep(profile) > stepOfLevel('expert');

/** Such as “Strength 35 · Easy to Normal”, or “Strength 20 → 35 · …” once a game has moved it. */
export function describeStrength(profile: string, adapted?: GameRecord['adapted']): string {
  const step = adapted?.to ?? adaptiveStep(profile);
  const moved = adapted && adapted.from !== adapted.to;
  return labels(
    moved ? t.adaptive.moved(adapted) : t.adaptive.strength({ step }),
    amongLevels(step),
  );
}

function amongLevels(step: number): string {
  const lower = LEVELS.findLast((level) => stepOfLevel(level) <= step);
  if (!lower) return t.adaptive.below;
  const isLike = stepOfLevel(lower) === step || lower === 'master';
  return isLike ? t.adaptive.like({ level: lower }) : t.adaptive.between({ lower });
}
