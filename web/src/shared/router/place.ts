import { untrack } from 'svelte';
import { currentRoute } from './router.svelte.ts';

/** Far more steps than anyone goes back. */
const KEPT = 50;

/**
 * Makes a memory of where the player was on a screen, for each entry in the browser's history. Call
 * the result as the screen opens: its `saved` is there again after Back or Forward.
 */
export function placeMemory<Place>(): () => { saved?: Place } {
  const places = new Map<string, { saved?: Place }>();
  return () => {
    const { entry, path } = untrack(currentRoute);
    const key = `${entry} ${path}`;
    const place = places.get(key) ?? {};
    places.delete(key);
    places.set(key, place);
    for (const old of [...places.keys()].slice(0, -KEPT)) places.delete(old);
    return place;
  };
}
