let hasNoWorker = $state(false);

/** Plain HTTP and some private windows have no service worker to keep the app's files. */
export function doWithoutServiceWorker(): void {
  hasNoWorker = true;
}

/**
 * Where nothing keeps the code, the connection may be gone when it is wanted. So `load` is then
 * called as soon as `idle` says that nothing more urgent is. Call it in a component.
 */
export function fetchAhead(load: () => Promise<unknown>, idle: () => boolean): void {
  $effect(() => {
    if (hasNoWorker && idle()) load().catch(() => undefined);
  });
}
