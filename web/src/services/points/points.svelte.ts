import { amended, winOf, type WinRecord, type WinUpdate } from '../../game/win-record.ts';
import type { Damage } from '../../shared/schema/versioned.ts';
import { levelPoints } from '../../shared/wasm/rules.ts';
import { onChange } from '../../storage/changes.ts';
import { saving } from '../games/saving.svelte.ts';
import { amendWins, readWins } from '../games/wins.ts';
import { identity } from '../identity/identity.svelte.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';

export const pointsOf = (wins: readonly WinRecord[]): number =>
  wins.reduce((sum, { level }) => sum + levelPoints(level), 0);

/** The ranked wins on this device, sorted by whose they are. */
class Points {
  #stored = $state.raw<WinRecord[]>([]);
  /** What this tab has changed, which holds even if storage would not take it. */
  #amended = $state.raw<Record<string, WinRecord>>({});

  /** Why each of the wins that cannot be read is left out. */
  damages = $state.raw<Damage[]>([]);

  readonly #all = $derived.by(() => {
    const unsaved = saving.allUnsaved.flatMap((game) => winOf(game) ?? []);
    const isNew = (win: WinRecord) => this.#stored.every(({ seed }) => seed !== win.seed);
    return [...this.#stored, ...unsaved.filter(isNew)]
      .map((win) => amended(win, this.#amended[win.seed] ?? {}))
      .sort((a, b) => a.time - b.time);
  });
  readonly #open = $derived(this.#all.filter(({ verdict }) => !verdict));

  /** The wins of whoever plays now, guest or account, oldest first. */
  readonly wins = $derived(this.#all.filter(({ owner }) => owner === identity.id));
  /** Those of them that no server has judged. */
  readonly waiting = $derived(this.wins.filter(({ verdict }) => !verdict));
  /** Guests' wins, which an account may call its own. */
  readonly ofGuests = $derived(this.#open.filter(({ owner }) => !owner));
  /** Those of them that the account that is signed in has not turned down. */
  readonly unclaimed = $derived(
    this.ofGuests.filter(({ declinedBy }) => !declinedBy?.some((id) => id === identity.id)),
  );
  /** Wins that wait for another account to sign in here. */
  readonly ofOthers = $derived(this.#open.filter(({ owner }) => owner && owner !== identity.id));

  find(seed: string): WinRecord | undefined {
    return this.#all.find((win) => win.seed === seed);
  }

  /** Reads the wins, now and whenever any tab changes them. */
  async follow(): Promise<void> {
    onChange(({ store }) => store === 'wins' && void this.read());
    await this.read();
  }

  readonly read = oneAtATime(async () => {
    // Saving meets the same failure, and tells the player.
    const found = await readWins().catch(() => undefined);
    if (found) [this.#stored, this.damages] = [found.wins, found.damages];
  });

  /** Gives an account the wins that it has chosen, and remembers that the others are not its own. */
  async claim(account: string, offered: WinRecord[], chosen: WinRecord[]): Promise<void> {
    const declined = offered.filter((win) => chosen.every(({ seed }) => seed !== win.seed));
    await Promise.all([
      this.amend(chosen, { owner: account }),
      this.amend(declined, { declinedBy: [account] }),
    ]);
  }

  async amend(wins: WinRecord[], update: WinUpdate): Promise<void> {
    const inMemory = () => wins.map((win) => amended(win, update));
    const records = await amendWins(wins, update).catch(inMemory);
    const bySeed = Object.fromEntries(records.map((win) => [win.seed, win]));
    this.#amended = { ...this.#amended, ...bySeed };
  }
}

export const points = new Points();
