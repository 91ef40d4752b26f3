// Which game is being looked at, so that nothing else calls the player to it.

import { currentRoute } from '../../shared/router/router.svelte.ts';

const lockOf = (id: string) => `merels.game.${id}`;

export const isShown = (id: string | undefined): boolean =>
  currentRoute().screen === 'online' && currentRoute().path === id;

/** Tells the other tabs, until the function that it returns is called. Plain HTTP has no locks. */
export function holdOnScreen(id: string): () => void {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(lockOf(id), { mode: 'shared' }, () => released).catch(() => undefined);
  return () => release();
}

export async function isShownInAnyTab(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === lockOf(id)) ?? false;
}
