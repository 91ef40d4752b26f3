import type { Session } from './session.svelte.ts';
import { facesMaster } from './unranked-note.ts';

/** Leaves the connection to the first screen, and to the files that it needs offline. */
const HEAD_START_MS = 1500;

/** Call once the board is up. */
export function loadMasterInBackground(session: Session): void {
  // A failure is shown by whoever needs the data, and only then.
  const load = () => void session.computer.thinker.loadMaster().catch(() => undefined);
  setTimeout(load, facesMaster(session.game.record) ? 0 : HEAD_START_MS);
  addEventListener('online', () => {
    load();
    if (session.computer.failure) session.wakeComputer();
  });
}
