import { expect, type Locator, type Page } from '@playwright/test';
import type { GameRecord } from '../../src/game/game-record.ts';
import { menAfter, storedGame } from './games.ts';

export type Device = 'mouse' | 'touch' | 'keyboard';

/** The play screen, as a player uses it. */
export class PlayPage {
  readonly page: Page;
  readonly status: Locator;
  readonly log: Locator;
  readonly moveList: Locator;
  /** The header's way to Ranks, whose name tells the points. */
  readonly points: Locator;

  constructor(page: Page) {
    this.page = page;
    this.status = page.getByRole('main').getByRole('status');
    this.points = page.getByRole('banner').getByRole('link', { name: /^Ranks, / });
    this.log = page.getByRole('log');
    this.moveList = page.getByRole('region', { name: 'Moves' }).getByRole('listitem');
  }

  async open(address = './'): Promise<void> {
    await this.page.goto(address);
    // Every board has this point.
    await expect(this.point('d6')).toBeAttached();
    await expect(this.page.locator('#splash')).toHaveCount(0);
  }

  /** Opens the app as if this tab had been playing the game. */
  async resume(game: Partial<GameRecord>, address = './'): Promise<void> {
    await this.page.addInitScript(
      (record) => {
        if (!sessionStorage.getItem('merels.game')) sessionStorage.setItem('merels.game', record);
      },
      JSON.stringify(storedGame(game)),
    );
    await this.open(address);
  }

  /** Opens the app on this game, whatever the tab was playing. */
  async openAt(game: Partial<GameRecord>): Promise<void> {
    await this.page.goto('./icon.svg');
    await this.page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [
      await this.#ownName('merels.game'),
      JSON.stringify(storedGame(game)),
    ] as const);
    await this.open();
  }

  /** That release had one storage for everyone. */
  isFirstRelease = false;

  /** The name in storage for whoever plays now. */
  async #ownName(name: string): Promise<string> {
    if (this.isFirstRelease) return name;
    return this.page.evaluate((name) => {
      try {
        const { me, lapsed } = JSON.parse(localStorage.getItem('merels.account') ?? '{}');
        return me && !lapsed ? `${name}@${me.id}` : name;
      } catch {
        return name;
      }
    }, name);
  }

  point(name: string): Locator {
    return this.page.locator(`[data-point="${name}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses one of the game's buttons, which on a phone may be under More. */
  async tool(name: string, more = 'More'): Promise<void> {
    const [tool, opener] = [this.button(name), this.button(more)];
    await tool.or(opener).first().waitFor();
    if (!(await tool.isVisible())) await opener.click();
    await tool.click();
  }

  /** On the New game page. */
  opponent(name: 'Easy' | 'Normal' | 'Two players'): Locator {
    return this.page
      .getByRole('main')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first();
  }

  async answer(name: string): Promise<void> {
    await this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  /** Where these points are on the screen. */
  async centresOf(names: string[]): Promise<{ x: number; y: number }[]> {
    await this.point('d6').waitFor();
    // Just after a tap, what has appeared under it takes no other. Nor does a board under the logo.
    await this.page.locator('[data-settling], #splash').first().waitFor({ state: 'detached' });
    return this.page.evaluate(
      (names) =>
        names.flatMap((name) => {
          const box = document.querySelector(`[data-point=${name}]`)?.getBoundingClientRect();
          return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : [];
        }),
      names,
    );
  }

  /**
   * Chooses every point that the text names, so it takes whole moves and parts of them.
   * It looks for the points once, so it also fails if the board shifts during play.
   */
  async enter(moves: string | string[], device: Device = 'mouse'): Promise<void> {
    const names = String(moves).match(/[a-g][1-7]/g) ?? [];
    if (device === 'keyboard') return this.page.keyboard.type(`${names.join('\n')}\n`);
    for (const { x, y } of await this.centresOf(names)) {
      await (device === 'touch' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** The points of a side's men, sorted. */
  men(side: 'white' | 'black'): Promise<string[]> {
    return this.page
      .locator(`[data-man="${side}"]`)
      .evaluateAll((points) => points.map((point) => point.dataset.point ?? '').sort());
  }

  /** Waits until the board shows the position after these moves. */
  async expectBoard(moves: string[], start?: string): Promise<void> {
    await expect
      .poll(async () => ({ white: await this.men('white'), black: await this.men('black') }))
      .toEqual(menAfter(moves, start));
  }

  /** All records of one store of the browser's database. */
  async stored(
    store: 'games' | 'imports' | 'wins' | 'state' | 'studies' | 'reviews',
  ): Promise<Record<string, unknown>[]> {
    const database = store === 'wins' ? 'merels' : await this.#ownName('merels');
    return this.page.evaluate(
      ([database, name]) =>
        new Promise((resolve, reject) => {
          const opening = indexedDB.open(database);
          opening.onerror = reject;
          opening.onsuccess = () => {
            const reading = opening.result.transaction(name).objectStore(name).getAll();
            reading.onsuccess = () => resolve(reading.result);
            opening.result.close();
          };
        }),
      [database, store] as const,
    );
  }

  /** Waits until the database holds a game with these moves. */
  async expectSaved(moves: string[]): Promise<void> {
    await expect
      .poll(async () => (await this.stored('games')).map((game) => game.moves))
      .toContainEqual(moves);
  }
}
