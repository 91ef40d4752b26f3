import * as v from 'valibot';
import { randomHex } from '../../game/game-record.ts';
import { isObject, versioned } from '../../shared/schema/versioned.ts';
import { progressStore } from './progress-store.ts';

/** Each is read by itself, so one that is damaged or of a later format stays, and costs no other. */
export const readAnalyses = versioned(1, { analyses: v.array(v.unknown()) });

export const analysisStore = progressStore(
  'merels.analyses',
  { format: 1, analyses: [] },
  readAnalyses,
);

type Analyses = ReturnType<typeof readAnalyses>;

const originOf = (entry: unknown) => isObject(entry) && entry.origin;
const workOf = (entry: unknown) => JSON.stringify({ ...(entry as object), origin: undefined });

/** Two analyses of one game are both kept. */
export function mergeAnalyses(mine: Analyses, theirs: Analyses): Analyses {
  const work = new Set(theirs.analyses.map(workOf));
  const origins = new Set(theirs.analyses.map(originOf));
  const added = mine.analyses
    .filter((entry) => !work.has(workOf(entry)))
    .map((entry) =>
      origins.has(originOf(entry)) ? { ...(entry as object), origin: randomHex() } : entry,
    );
  return { ...theirs, analyses: [...theirs.analyses, ...added] };
}
