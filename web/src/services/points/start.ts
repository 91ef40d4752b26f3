import { points } from './points.svelte.ts';

/** Shows the device's points, and then fetches the code that talks to the server. */
export async function startPoints(): Promise<void> {
  await points.follow();
  // If it cannot be fetched, the wins wait for the next visit.
  const sync = await import('./sync.svelte.ts').catch(() => undefined);
  sync?.keepInSync();
}
