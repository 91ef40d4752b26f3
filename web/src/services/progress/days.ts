// From milliseconds since 1970 to days since then.

import { DAY_MS } from '../../game/clock.ts';

/** The same number all over the world. */
export const worldDay = (time: number): number => Math.floor(time / DAY_MS);

/** By the player's own calendar. */
export function localDay(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}
