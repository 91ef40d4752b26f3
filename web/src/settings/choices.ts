import { isObject } from '../storage/checks.ts';
import { OPPONENTS } from '../storage/game-record.ts';

const FORMAT = 1;

/** Every setting and the values it may have. The first is the default. */
export const CHOICES = {
  language: ['auto', 'en', 'de'],
  scheme: ['auto', 'light', 'dark'],
  pieces: ['blue-amber', 'white-black'],
  sound: [true, false],
  coordinates: [true, false],
  opponent: OPPONENTS,
  side: ['white', 'black', 'random'],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Settings from what was stored. A value that is missing or unknown gets its default. */
export function readSettings(stored: unknown): Settings {
  const values = isObject(stored) && stored.format === FORMAT ? stored : {};
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === values[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

/** What to store in place of `stored`, or `undefined` when a later release wrote that. */
export function settingsToStore(settings: Settings, stored: unknown): object | undefined {
  const before = isObject(stored) ? stored : {};
  if (typeof before.format === 'number' && before.format > FORMAT) return undefined;
  return { ...before, ...settings, format: FORMAT };
}

/** The first of the browser's languages that the app speaks. */
export function pickLanguage(preferred: readonly string[]): 'en' | 'de' {
  const primary = preferred.map((tag) => tag.toLowerCase().split('-')[0]);
  return primary.find((tag) => tag === 'en' || tag === 'de') ?? 'en';
}
