import { identity } from '../account/identity.svelte.ts';
import { onChange } from '../storage/changes.ts';
import type { Damage } from '../storage/checks.ts';
import { saving } from '../storage/saving.svelte.ts';
import { amended, winOf, type Amendment, type WinRecord } from '../storage/win-record.ts';
import { amendWins, readWins } from '../storage/wins.ts';
import { levelPoints } from '../wasm/rules.ts';
import { oneAtATime } from './one-at-a-time.ts';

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
    const unsaved = saving.unsaved.flatMap((game) => winOf(game) ?? []);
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
  readonly unclaimed = $derived(this.#open.filter(({ owner }) => !owner));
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

  async amend(wins: WinRecord[], amendment: Amendment): Promise<void> {
    const inMemory = () => wins.map((win) => amended(win, amendment));
    const records = await amendWins(wins, amendment).catch(inMemory);
    const bySeed = Object.fromEntries(records.map((win) => [win.seed, win]));
    this.#amended = { ...this.#amended, ...bySeed };
  }
}

export const points = new Points();
