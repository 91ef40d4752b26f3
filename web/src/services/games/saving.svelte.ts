import { readGameRecord, type GameRecord } from '../../game/game-record.ts';
import type { Damage } from '../../shared/schema/versioned.ts';
import { storageProblem, type StorageProblem } from '../../storage/database.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';
import { markLastGame, writeGame } from './played.ts';

/** Saves the games played in this tab, and holds on to them for as long as storage fails. */
class Saving {
  problem = $state<StorageProblem>();
  /** Games that the database has not taken. Each save tries them again. */
  unsaved = $state.raw<GameRecord[]>([]);
  /** Why the tab's own copy could not be read, if it could not. */
  tabDamage: Damage | undefined;

  /**
   * The database writes in its own time, and a reload can overtake it. This copy is made at once,
   * and also lets each tab come back to its own game.
   */
  readonly tabCopy = new Persisted<GameRecord | undefined>({
    key: 'merels.game',
    area: 'sessionStorage',
    read: readGameRecord,
    initial: () => undefined,
    onproblem: (problem) => problem.kind !== 'not-saved' && (this.tabDamage = problem),
  });

  /** Never rejects. Resolves to false when the database already had this revision or a later one. */
  async save(game: GameRecord): Promise<boolean> {
    this.tabCopy.set(game);
    try {
      const write = () => Promise.all([writeGame(game), markLastGame(game.id)]);
      // Leaving the page aborts a write, which is no fault of the storage.
      const [written] = await write().catch(write);
      this.forget(game.id);
      await Promise.all(this.unsaved.map((other) => this.#retry(other)));
      this.problem = undefined;
      return written;
    } catch (error) {
      this.unsaved = [...this.unsaved.filter(({ id }) => id !== game.id), game];
      this.problem = storageProblem(error);
      return true;
    }
  }

  forget(id: string): void {
    if (this.unsaved.length > 0) this.unsaved = this.unsaved.filter((game) => game.id !== id);
  }

  async #retry(game: GameRecord): Promise<void> {
    await writeGame(game);
    this.forget(game.id);
  }
}

export const saving = new Saving();
