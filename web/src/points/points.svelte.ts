import { onChange } from '../storage/changes.ts';
import { database } from '../storage/database.ts';
import { RANKED_LEVELS } from '../storage/game-record.ts';
import { saving } from '../storage/saving.svelte.ts';
import { readWinRecord, winOf, type WinRecord } from '../storage/win-record.ts';
import { levelPoints } from '../wasm/rules.ts';

/** The ranked wins on this device. Totals are always counted from them, so they cannot drift. */
class Points {
  #stored = $state.raw<WinRecord[]>([]);

  readonly wins = $derived.by(() => {
    const unsaved = saving.unsaved.flatMap((game) => winOf(game) ?? []);
    const isNew = (win: WinRecord) => this.#stored.every(({ seed }) => seed !== win.seed);
    return [...this.#stored, ...unsaved.filter(isNew)];
  });

  readonly byLevel = $derived(
    RANKED_LEVELS.map((level) => {
      const wins = this.wins.filter((win) => win.level === level).length;
      return { level, wins, points: wins * levelPoints(level) };
    }),
  );

  readonly total = $derived(this.byLevel.reduce((sum, { points }) => sum + points, 0));

  /** Reads the wins, now and whenever any tab changes them. */
  async follow(): Promise<void> {
    onChange(({ store }) => store === 'wins' && void this.#read());
    await this.#read();
  }

  async #read(): Promise<void> {
    try {
      this.#stored = (await (await database()).getAll('wins')).flatMap(readable);
    } catch {
      // Saving meets the same failure, and tells the player.
    }
  }
}

/** A damaged win is left where it is and costs no other. */
function readable(value: unknown): WinRecord[] {
  try {
    return [readWinRecord(value)];
  } catch {
    return [];
  }
}

export const points = new Points();
