import type { GameController } from '../../game/controller.svelte.ts';
import type { GameRecord } from '../../game/game-record.ts';
import { hasBegun, openGame, type Game } from '../../game/game.ts';
import { tryRead } from '../../shared/schema/versioned.ts';
import { onChange } from '../../storage/changes.ts';
import { deleteUnlessNewer, readGame } from '../games/played.ts';
import { saving } from '../games/saving.svelte.ts';

/** Saves every change of the game, and takes over what other tabs do with it. */
export function keepSaved(controller: GameController, ondeleted: (game: GameRecord) => void): void {
  let fromStorage: Game | undefined;

  async function catchUp(): Promise<void> {
    const read = await readGame(controller.game.record.id).catch(() => undefined);
    // If that is damaged, this tab's copy is whole, and it plays on from that.
    const stored = tryRead(openGame, read).record;
    if (stored && isNewer(stored.record, controller.game.record)) {
      controller.open((fromStorage = stored));
    }
  }

  controller.listen((event) => {
    if (event.type !== 'changed') return;
    const { game, previous } = event;
    if (game === fromStorage) return saving.tabCopy.set(game.record);
    if (previous.record.id !== game.record.id && !hasBegun(previous)) discard(previous.record);
    void saving.save(game.record).then((written) => (written ? undefined : catchUp()));
  });

  onChange((change) => {
    const { record } = controller.game;
    if (change.store !== 'games' || change.id !== record.id) return;
    if (change.deleted) ondeleted(record);
    else void catchUp();
  });
  // A tab that was frozen has missed the news.
  document.addEventListener('visibilitychange', () => void catchUp());
}

function isNewer(stored: GameRecord, ours: GameRecord): boolean {
  if (stored.id !== ours.id || stored.revision < ours.revision) return false;
  // Two tabs can make the same revision at once; the one that was stored holds.
  return stored.revision > ours.revision || stored.updated !== ours.updated;
}

function discard(empty: GameRecord): void {
  saving.forget(empty.id);
  // An empty game that is left behind does no harm.
  deleteUnlessNewer(empty).catch(() => undefined);
}
