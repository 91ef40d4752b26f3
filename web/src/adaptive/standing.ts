// Where Adaptive stands, in numbers and in words.

import { t } from '../messages/adaptive.ts';
import { t as words } from '../messages/game.ts';
import { RANKED_LEVELS } from '../storage/game-record.ts';
import { adaptiveStep, stepOfLevel } from '../wasm/pkg/merels_wasm.js';

const LEVELS = [...RANKED_LEVELS, 'master'] as const;

/** Above Expert, some of its turns are Master's. */
export const needsMaster = (profile: string) => adaptiveStep(profile) > stepOfLevel('expert');

/** How many of the four levels it has reached. */
export const levelsReached = (profile: string) =>
  LEVELS.filter((level) => stepOfLevel(level) <= adaptiveStep(profile)).length;

/** Such as “Strength 35 · Easy to Normal”, or “Strength 20 → 35 · …” with the profile before. */
export function describeStanding(profile: string, before = profile): string {
  const [from, step] = [adaptiveStep(before), adaptiveStep(profile)];
  return `${from === step ? t.strength(step) : t.moved(from, step)} · ${amongLevels(step)}`;
}

function amongLevels(step: number): string {
  const lower = LEVELS.findLast((level) => stepOfLevel(level) <= step);
  const higher = LEVELS.find((level) => stepOfLevel(level) >= step) ?? 'master';
  if (!lower) return t.below(words.opponents[higher]);
  if (lower === higher) return t.like(words.opponents[lower]);
  return t.between(words.opponents[lower], words.opponents[higher]);
}
