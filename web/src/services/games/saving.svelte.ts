import { readGameRecord, type GameRecord } from '../../game/game-record.ts';
import type { Damage } from '../../shared/schema/versioned.ts';
import { storageProblem, type StorageProblem } from '../../storage/database.ts';
import type { Person } from '../../storage/person.ts';
import { identity } from '../identity/identity.svelte.ts';
import { personal } from '../identity/personal.ts';
import { markLastGame, writeGame } from './played.ts';

/** Saves the games played in this tab, and holds on to them for as long as storage fails. */
class Saving {
  problem = $state<StorageProblem>();
  /** Games that the database has not taken. Each save tries them again. */
  #held = $state.raw<{ person: Person; game: GameRecord }[]>([]);
  /** Everyone's, since wins are the whole device's. */
  readonly allUnsaved = $derived(this.#held.map(({ game }) => game));
  /** Those of whoever plays now. */
  readonly unsaved = $derived(
    this.#held.flatMap(({ person, game }) => (person === identity.id ? game : [])),
  );
  /** Why the tab's own copy could not be read, if it could not. */
  tabDamage: Damage | undefined;

  /**
   * The database writes in its own time, and a reload can overtake it. This copy is made at once,
   * and also lets each tab come back to its own game.
   */
  readonly tabCopy = personal<GameRecord | undefined>({
    key: 'merels.game',
    area: 'sessionStorage',
    read: readGameRecord,
    initial: () => undefined,
    onproblem: (problem) => problem.kind !== 'not-saved' && (this.tabDamage = problem),
  });

  /** Never rejects. Resolves to false when the database already had this revision or a later one. */
  async save(game: GameRecord): Promise<boolean> {
    const person = identity.id;
    this.tabCopy.set(game);
    try {
      const write = () => Promise.all([writeGame(person, game), markLastGame(person, game.id)]);
      // Leaving the page aborts a write, which is no fault of the storage.
      const [written] = await write().catch(write);
      this.forget(game.id);
      await Promise.all(this.#held.map((other) => this.#retry(other.person, other.game)));
      this.problem = undefined;
      return written;
    } catch (error) {
      this.forget(game.id);
      this.#held = [...this.#held, { person, game }];
      this.problem = storageProblem(error);
      return true;
    }
  }

  forget(id: string): void {
    if (this.#held.length > 0) this.#held = this.#held.filter(({ game }) => game.id !== id);
  }

  async #retry(person: Person, game: GameRecord): Promise<void> {
    await writeGame(person, game);
    this.forget(game.id);
  }
}

export const saving = new Saving();
