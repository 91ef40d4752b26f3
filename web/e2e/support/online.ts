// Phones that play each other through a server of the test's own, and scripts that stand in for one.

import type { APIRequestContext, BrowserContextOptions, Locator, Page } from '@playwright/test';
import type { OnlineGame } from '../../src/api/types.ts';
import { PASSWORD, Player } from './accounts.ts';
import { expect, failOnPageErrors, test as base } from './fixtures.ts';
import { merelsServer, type ServerHost } from './hosts.ts';
import type { Device } from './play-page.ts';
import { Relay } from './relay.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const ASK_BACK = 'Undo, if your opponent agrees';

/** Someone who plays through the API: a script, or a phone behind its page's back. */
export class Client {
  constructor(readonly request: APIRequestContext) {}

  async post(route: string, data: object = {}): Promise<OnlineGame> {
    const answer = await this.request.post(`api/v1/${route}`, { data });
    await expect(answer).toBeOK();
    return answer.json();
  }

  async game(id: string): Promise<OnlineGame> {
    return (await this.request.get(`api/v1/games/${id}`)).json();
  }

  async signUp(name: string): Promise<this> {
    await this.post('accounts', { name, password: PASSWORD });
    return this;
  }

  async beGuest(name?: string): Promise<this> {
    await this.post('guests', { name });
    return this;
  }
}

/** Starts a game, makes these moves, and resolves to its id. */
export async function gameBetween(
  white: Client,
  black: Client,
  moves: string[] = [],
  terms: object = {},
): Promise<string> {
  const { id } = await white.post('games', { side: 'white', ...terms });
  await black.post(`games/${id}/join`);
  for (const [ply, move] of moves.entries()) {
    await (ply % 2 ? black : white).post(`games/${id}/moves`, { ply, move });
  }
  return id;
}

export class Phone extends Player {
  readonly api: Client;

  constructor(
    page: Page,
    readonly line: Relay,
  ) {
    super(page);
    this.api = new Client(page.request);
  }

  get gameId(): string {
    return /#\/online\/(\w+)/.exec(this.page.url())?.[1] ?? '';
  }

  card(colour: 'Blue' | 'Amber'): Locator {
    return this.page.getByRole('region', { name: colour });
  }

  async newTab(): Promise<Phone> {
    return new Phone(await this.page.context().newPage(), this.line);
  }

  openGame(id: string): Promise<void> {
    return this.open(`./?game=${id}`);
  }

  /** Waits for the turn first. */
  async move(move: string, device: Device = 'touch'): Promise<void> {
    await expect(this.status).toContainText('Your turn');
    await this.enter(move, device);
  }

  async agree(button: string, answer = button): Promise<void> {
    await this.button(button).click();
    await this.answer(answer);
  }
}

interface Fixtures {
  server: ServerHost;
  /** Opens another browser, with its own cookies and its own line to the server. */
  phone: (options?: BrowserContextOptions & { host?: string }) => Promise<Phone>;
  script: () => Promise<Client>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  server: async ({}, use) => {
    const binary = process.env.MERELS_BIN;
    if (!binary) throw new Error('These tests need the server: set MERELS_BIN to a built `merels`');
    const server = await merelsServer(binary);
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  phone: async ({ browser, server }, use) => {
    const closing: (() => Promise<void>)[] = [];
    await use(async ({ host = '127.0.0.1', ...options } = {}) => {
      const line = await Relay.to(() => server.url);
      const baseURL = `http://${host}:${line.port}/`;
      const context = await browser.newContext({ ...PHONE, baseURL, ...options });
      const check = failOnPageErrors(context);
      closing.push(() => context.close().then(() => line.close().then(check)));
      return new Phone(await context.newPage(), line);
    });
    await Promise.all(closing.map((close) => close()));
  },

  script: ({ playwright, server }, use) =>
    use(async () => new Client(await playwright.request.newContext({ baseURL: server.url }))),
});
