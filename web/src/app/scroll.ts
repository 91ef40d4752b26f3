import { placeMemory } from '../shared/router/place.ts';

const places = placeMemory<number>();

/** Notes how far the screen is scrolled, and on a return to it scrolls there again as it fills. */
export function rememberScroll(main: HTMLElement): () => void {
  const place = places();
  const wanted = place.saved;
  const done = new AbortController();
  const filling = new MutationObserver(restore);
  const stopRestoring = () => filling.disconnect();

  function restore() {
    main.scrollTo(0, wanted ?? 0);
    if (main.scrollTop >= (wanted ?? 0) - 1) stopRestoring();
  }

  const options = { signal: done.signal, passive: true };
  main.addEventListener('scroll', () => (place.saved = main.scrollTop), options);
  if (wanted) {
    filling.observe(main, { subtree: true, childList: true });
    for (const input of ['pointerdown', 'wheel', 'keydown']) {
      addEventListener(input, stopRestoring, options);
    }
    main.scrollTo(0, wanted);
  }
  return () => {
    stopRestoring();
    done.abort();
  };
}
