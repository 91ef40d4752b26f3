// The first screen is drawn a part at a time, so that a slow phone is never blocked for long.

let last: Promise<void> | undefined;

/** A message, since timers wait a second in a tab that is not in front. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Calls `draw` in a task of its own after all earlier turns. Outside `drawInTurns` it does nothing. */
export const takeTurn = (draw?: () => void): Promise<void> | undefined =>
  (last &&= last.then(nextTask).then(draw));

/** Calls `draw`, and resolves when every part that took a turn has had it. Rejects if one fails. */
export async function drawInTurns(draw: () => void): Promise<void> {
  last = Promise.resolve();
  draw();
  let mine: Promise<void> | undefined;
  while (mine !== last) await (mine = takeTurn());
  last = undefined;
}
