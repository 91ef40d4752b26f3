// A server of each test's own, wins to bring to it, and a player who uses the account screens.

import type { APIRequest, APIRequestContext, Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test as base } from './fixtures.ts';
import { masterAgainstEasy } from './games.ts';
import { merelsServer, type ServerHost } from './hosts.ts';
import { PlayPage } from './play-page.ts';

export const PASSWORD = 'three men in a row';

export interface Win {
  seed: string;
  moves: string[];
}

const found: Win[] = [];
let seedsTried = 0;

/** One of a row of different wins against Easy, found by playing it. */
export function win(index: number): Win {
  for (;;) {
    const wanted = found[index];
    if (wanted) return wanted;
    const { seed, moves, won } = masterAgainstEasy(String(++seedsTried).padStart(16, 'a'));
    if (won) found.push({ seed, moves });
  }
}

/** The server as other people's devices see it. */
class Server {
  constructor(
    readonly url: string,
    private readonly request: APIRequest,
    readonly run: ServerHost['run'],
  ) {}

  /** Resolves to a device on which the new account is signed in. */
  async addPlayer(name: string, ...wins: Win[]): Promise<APIRequestContext> {
    const device = await this.request.newContext({ baseURL: this.url });
    await expect(
      await device.post('api/v1/accounts', { data: { name, password: PASSWORD } }),
    ).toBeOK();
    for (const won of wins) {
      const data = { level: 'easy', version: 1, side: 'white', ...won };
      await expect(await device.post('api/v1/wins', { data })).toBeOK();
    }
    return device;
  }

  async pointsOf(name: string): Promise<number | undefined> {
    const answer = await fetch(`${this.url}api/v1/players/${encodeURIComponent(name)}`);
    return ((await answer.json()) as { points?: number }).points;
  }
}

export class Player extends PlayPage {
  get main(): Locator {
    return this.page.getByRole('main');
  }

  get ownRow(): Locator {
    return this.page.locator('tr[aria-current]');
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Within the running app, as a link would. */
  async go(address: string): Promise<void> {
    await this.page.goto(`./#/${address}`);
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
    await this.page.keyboard.press('Enter');
  }

  /** The text of the file that this button saves. */
  async download(button: string): Promise<string> {
    const started = this.page.waitForEvent('download');
    await this.button(button).click();
    return readFile(await (await started).path(), 'utf8');
  }

  /** Resolves to the recovery codes, which are left on screen. */
  async signUp(name: string): Promise<string[]> {
    await this.go('account/sign-up');
    await this.fill({ Name: name, Password: PASSWORD });
    await expect(this.main.getByRole('heading')).toHaveText('Save your recovery codes');
    return this.main.getByRole('listitem').allInnerTexts();
  }

  async signIn(name: string, password = PASSWORD): Promise<void> {
    await this.go('account/sign-in');
    await this.fill({ Name: name, Password: password });
    await expect(this.main.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async signOut(): Promise<void> {
    await this.go('account');
    await this.button('Sign out').click();
    await expect(this.main.getByRole('heading', { level: 1 })).toHaveText('Your points');
  }

  /** Opens the game just before its last move, and makes that. */
  async finish({ seed, moves }: Win, owner?: string): Promise<void> {
    const id = `game-${seed.slice(-3)}`;
    await this.openAt({ id, opponent: 'easy', seed, moves: moves.slice(0, -1), owner });
    await this.enter(moves.slice(-1));
    await expect(this.status).toContainText('win');
  }

  /** Waits for the database, so that a reload cannot overtake it. */
  async finishAndSave(won: Win, owner?: string): Promise<void> {
    await this.finish(won, owner);
    await this.expectSaved(won.moves);
  }
}

/** The app's files still load, but the API does not answer. Resolves to the way back. */
export async function cutOffApi(page: Page): Promise<() => Promise<void>> {
  const context = page.context();
  await context.route('**/api/**', (route) => route.abort());
  return async () => {
    await context.unroute('**/api/**');
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };
}

export const test = base.extend<{ weeklyCap: number; server: Server; player: Player }>({
  weeklyCap: [100, { option: true }],
  server: async ({ playwright, weeklyCap }, use) => {
    const binary = process.env.MERELS_BIN;
    if (!binary) throw new Error('These tests need the server: set MERELS_BIN to a built `merels`');
    const host = await merelsServer(binary, '--weekly-cap', String(weeklyCap));
    await use(new Server(host.url, playwright.request, host.run));
    await host.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  player: ({ page }, use) => use(new Player(page)),
});
