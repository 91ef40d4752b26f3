/**
 * Runs `ask` now, again after each pause, and at once when the page comes back into view. A hidden
 * page does not ask. Returns the function that stops it.
 */
export function keepAsking(ask: () => Promise<unknown>, pauseMs: () => number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  async function turn() {
    if (!document.hidden) await ask();
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(turn, pauseMs());
  }
  void turn();
  document.addEventListener('visibilitychange', turn);
  return () => {
    stopped = true;
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', turn);
  };
}
