import type { GameController } from '../../game/controller.svelte.ts';
import type { GameRecord } from '../../game/game-record.ts';
import { hasBegun, openGame, type Game } from '../../game/game.ts';
import { tryRead } from '../../shared/schema/versioned.ts';
import { onChange } from '../../storage/changes.ts';
import type { Person } from '../../storage/person.ts';
import { deleteUnlessNewer, markLastGame, readGame } from '../games/played.ts';
import { saving } from '../games/saving.svelte.ts';
import { identity } from '../identity/identity.svelte.ts';

/**
 * Saves every change of the game for `holder`, and takes over what other tabs and devices do with it.
 * Returns the function that puts another person's game on the board.
 */
export function keepSaved(
  controller: GameController,
  holder: Person,
  ondeleted: (game: GameRecord) => void,
): (person: Person, game: Game) => void {
  let fromStorage: Game | undefined;
  let handedOver: Game | undefined;

  async function catchUp(movedTo?: string): Promise<void> {
    const { id } = controller.game.record;
    const read = await readGame(holder, movedTo ?? id).catch(() => undefined);
    // If that is damaged, this tab's copy is whole, and it plays on from that.
    const stored = tryRead(openGame, read).record;
    const ours = controller.game.record;
    if (!stored || ours.id !== id || !(movedTo || isNewer(stored.record, ours))) return;
    controller.open((fromStorage = stored));
    if (movedTo) await markLastGame(holder, movedTo).catch(() => undefined);
  }

  controller.listen((event) => {
    // For a moment after a sign-in or sign-out, the last person's game is still on the board.
    if (event.type !== 'changed' || holder !== identity.id) return;
    const { game, previous } = event;
    if (game === fromStorage) return saving.tabCopy.set(game.record);
    const isLeft = previous.record.id !== game.record.id && game !== handedOver;
    if (isLeft && !hasBegun(previous)) discard(holder, previous.record);
    void saving.save(game.record).then((written) => (written ? undefined : catchUp()));
  });

  onChange((change) => {
    const { record } = controller.game;
    if (change.store !== 'games' || change.id !== record.id || change.person !== holder) return;
    if (holder !== identity.id) return;
    if (change.deleted && !change.movedTo) ondeleted(record);
    else void catchUp(change.movedTo);
  });
  // A tab that was frozen has missed the news.
  document.addEventListener('visibilitychange', () => void catchUp());

  return (person, game) => {
    // The game may be claimed meanwhile, and this copy would bring it back.
    if (person !== holder) saving.tabCopy.of(holder).clear();
    [holder, handedOver] = [person, game];
    controller.open(game);
  };
}

function isNewer(stored: GameRecord, ours: GameRecord): boolean {
  if (stored.id !== ours.id || stored.revision < ours.revision) return false;
  // Two tabs can make the same revision at once; the one that was stored holds.
  return stored.revision > ours.revision || stored.updated !== ours.updated;
}

function discard(holder: Person, empty: GameRecord): void {
  saving.forget(empty.id);
  // An empty game that is left behind does no harm.
  deleteUnlessNewer(holder, empty).catch(() => undefined);
}
