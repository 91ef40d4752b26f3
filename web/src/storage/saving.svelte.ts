import { storageProblem, type StorageProblem } from './database.ts';
import type { GameRecord } from './game-record.ts';
import { markLastGame, writeGame } from './games.ts';
import { readJson, writeJson } from './web-storage.ts';

const TAB_GAME = 'merels.game';

/** Saves the games played in this tab, and holds on to them for as long as storage fails. */
class Saving {
  problem = $state<StorageProblem>();
  /** Games that the database has not taken. Each save tries them again. */
  unsaved = $state.raw<GameRecord[]>([]);

  /** Never rejects. Resolves to false when the database already had this revision or a later one. */
  async save(game: GameRecord): Promise<boolean> {
    this.keepInTab(game);
    try {
      const [written] = await Promise.all([writeGame(game), markLastGame(game.id)]);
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

  /**
   * The database writes in its own time, and a reload can overtake it. This copy is made at once,
   * and also lets each tab come back to its own game.
   */
  keepInTab(game: GameRecord): void {
    writeJson('sessionStorage', TAB_GAME, game);
  }

  readTabGame(): unknown {
    return readJson('sessionStorage', TAB_GAME);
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
