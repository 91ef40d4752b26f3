import { untrack } from 'svelte';

const KEPT = 4;

/** What screen readers are told. A log, so that a quick reply does not cut off the move before it. */
export const announcements: { lines: { id: number; text: string }[] } = $state({ lines: [] });

let nextId = 0;

export function announce(text: string): void {
  untrack(() => {
    announcements.lines = [...announcements.lines.slice(1 - KEPT), { id: nextId++, text }];
  });
}
