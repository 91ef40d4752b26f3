import { href } from '../../shared/router/router.svelte.ts';

export const profileHref = (name: string) => href('player', encodeURIComponent(name));

/** The name in an address, such as a profile's. One that is cut short in an escape is taken as it stands. */
export function nameInAddress(rest: string): string {
  try {
    return decodeURIComponent(rest);
  } catch {
    return rest;
  }
}
