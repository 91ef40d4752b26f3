import type { GameController } from '../../game/controller.svelte.ts';
import { allowRetries } from '../engine/master-data.svelte.ts';
import { computer, facesMaster } from './computer.ts';

/** Leaves the connection to the first screen, and to the files that it needs offline. */
const HEAD_START_MS = 1500;

/** Call once the board is up. */
export function loadMasterInBackground(current: GameController): void {
  // A failure is shown by whoever needs the data, and only then.
  const load = () => void computer.worker.loadMaster().catch(() => undefined);
  setTimeout(load, facesMaster(current.game.record) ? 0 : HEAD_START_MS);
  addEventListener('online', () => {
    allowRetries();
    load();
    if (current.failure) current.askOpponent();
  });
}
