import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 100;

const follow = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** `Date.now()`, for markup and effects that are to follow it. */
export function now(): number {
  follow();
  return Date.now();
}
