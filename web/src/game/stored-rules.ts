// How a stored record names its rules. The standard game is in format 1 and names none. Any other
// is in format 2, so that a release that knows only the standard game refuses it.

import * as v from 'valibot';
import { DamagedRecord, versioned } from '../shared/schema/versioned.ts';
import { readRules, STANDARD } from '../shared/wasm/rules.ts';

export const FORMATS = [1, 2] as const;
export type Format = (typeof FORMATS)[number];

export const formatFor = (...rules: string[]): Format =>
  rules.every((one) => one === STANDARD) ? 1 : 2;

/** The fields with which a record of a game by these rules begins. */
export function storedRules(rules: string): { format: Format; rules?: string } {
  return rules === STANDARD ? { format: 1 } : { format: 2, rules };
}

export const rulesOf = (record: { rules?: string }): string => record.rules ?? STANDARD;

/** A later release may have more. */
export function areKnownRules(rules: string): boolean {
  try {
    readRules(rules);
    return true;
  } catch {
    return false;
  }
}

/** As `versioned`, for a record that begins with `storedRules`. */
export function versionedWithRules<Entries extends v.ObjectEntries>(entries: Entries) {
  const readHead = versioned(FORMATS, { rules: v.optional(v.string()) });
  const readRest = versioned(FORMATS, entries);
  return (value: unknown): ReturnType<typeof readRest> & { rules?: string } => {
    const { format, rules } = readHead(value);
    if (rules !== undefined && !areKnownRules(rules))
      throw new DamagedRecord({ kind: 'later-release' });
    if (format !== formatFor(rulesOf({ rules })))
      throw new DamagedRecord({ kind: 'field', field: 'rules' });
    return readRest(value);
  };
}
