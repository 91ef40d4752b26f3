// Numbers, times and lists as the chosen language writes them.

import { directionOf } from './direction.ts';
import { language, t } from './messages.svelte.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** The first use of `Intl` loads its tables, which is best done while the network is awaited. */
export const warmUpFormats = (): void =>
  void new Intl.PluralRules().select(Number(formatNumber(0)));

export const formatNumber = (number: number): string => number.toLocaleString(language());

/** With its sign, as in +12. */
export const formatChange = (change: number): string =>
  formatNotation((change < 0 ? '−' : '+') + formatNumber(Math.abs(change)));

/** A rating, like a year, has no separator. */
export const formatRating = (rating: number): string =>
  rating.toLocaleString(language(), { useGrouping: false });

/** Moves keep their order and their digits among words that run from right to left. */
export const formatNotation = (text: string): string =>
  directionOf(language()) === 'rtl' ? `\u2068${text}\u2069` : text;

/** For a clock or a score, whose form is the same everywhere. */
export const formatDigits = (text: string): string =>
  text.replace(/\d/g, (digit) => formatNumber(Number(digit)));

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

/** A day of the server's calendar, such as `2026-03-09`, which no time zone shifts. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(language(), { dateStyle: 'medium', timeZone: 'UTC' });

/** "in 5 minutes" or, for negative seconds, "5 minutes ago". */
export function formatRelative(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS[3];
  // Rounded so that a wait is never too short, nor an age too great.
  return new Intl.RelativeTimeFormat(language()).format(Math.ceil(seconds / length), unit);
}

export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(language(), { dateStyle: 'medium' });

export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(language(), { type: 'unit', style: 'short' }).format(items);

/** Labels side by side, with a mark between them. Those that do not apply are left out. */
export const labels = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(t.app.separator);

/** Whole sentences, one after another. Those that do not apply are left out. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(language() === 'zh' ? '' : ' ');
