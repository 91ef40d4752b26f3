import { test as base, expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { By } from 'selenium-webdriver';
import { win } from './support/accounts.ts';
import { storedGame } from './support/games.ts';
import { merelsServer, staticHost, type Host } from './support/hosts.ts';
import { Client } from './support/online.ts';
import { WebDriverPage } from './support/webdriver-page.ts';
import { BROWSERS } from './support/webdriver.ts';

const STATUS = 'main [role=status]';

for (const [name, withBrowser] of Object.entries(BROWSERS)) {
  const test = base.extend<{ site: Host; app: WebDriverPage }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    site: async ({}, use) => {
      const binary = process.env.MERELS_BIN;
      const site = await (binary ? merelsServer(binary) : staticHost());
      let stopping: Promise<void> | undefined;
      const stop = () => (stopping ??= site.stop());
      await use({ url: site.url, stop });
      await stop();
    },
    // eslint-disable-next-line no-empty-pattern -- As above.
    app: async ({}, use, info) => {
      mkdirSync(info.outputDir, { recursive: true });
      await withBrowser(async (driver) => {
        await use(new WebDriverPage(driver));
        if (info.status !== 'failed') return;
        const body = await driver.executeScript<string>(() => document.body?.innerText ?? '');
        await info.attach('page', { body });
      }, info.outputDir);
    },
  });

  test.describe(`in ${name}`, () => {
    test('a whole game is won, and Easy moves as it does elsewhere', async ({ app, site }) => {
      const { seed, moves } = win(0);
      await app.driver.get(`${site.url}icon.svg`);
      await app.driver.executeScript(
        (game: string) => sessionStorage.setItem('merels.game', game),
        JSON.stringify(storedGame({ opponent: 'easy', seed })),
      );
      await app.open(site.url);
      for (let ply = 0; ply < moves.length; ply += 2) {
        await app.expectBoard(moves.slice(0, ply));
        await app.enter(moves[ply] ?? '');
      }
      await app.expectText(STATUS, /win.*\+10 points/s);
      await app.press('Games');
      await app.driver.navigate().refresh();
      await app.expectText('main', /Won against Easy/);
    });

    test('after one visit it starts with no host, and Master answers', async ({ app, site }) => {
      await app.open(`${site.url}?play=master`);
      await app.enter('d2');
      await expect.poll(() => app.count('[data-man]')).toBe(2);
      await expect
        .poll(() => app.driver.executeScript(() => navigator.serviceWorker.controller?.state))
        .toBe('activated');
      await app.driver.get('about:blank');
      await site.stop();

      await app.open(site.url);
      await expect.poll(() => app.count('[data-man]')).toBe(2);
      await app.open(`${site.url}?play=master`);
      await app.enter('a7');
      await expect.poll(() => app.count('[data-man]')).toBe(2);
      await app.press('Help');
      await app.expectText('main', /Legend/);
    });

    test('a page that is left while it saves holds up no later one', async ({ app, site }) => {
      for (const [index, point] of ['d2', 'd6', 'f4', 'b4'].entries()) {
        await app.open(`${site.url}${index ? '' : '?play=friend'}`);
        await expect.poll(() => app.count('[data-man]')).toBe(index);
        await app.enter(point);
        await app.driver.get(`${site.url}icon.svg`);
      }
      await app.open(site.url);
      // The list is read from the database, which a frozen page would still hold.
      await app.press('Games');
      await app.expectText('main', /No games yet/);

      await app.driver.get(`${site.url}icon.svg`);
      await app.driver.navigate().back();
      await app.press('Play');
      await app.expectBoard(['d2', 'd6', 'f4', 'b4']);
      await app.press('Games');
      await app.expectText('main', /No games yet/);
    });

    test('a friend joins by a link, and moves come over the socket', async ({
      app,
      site,
      playwright,
    }) => {
      const host = new Client(await playwright.request.newContext({ baseURL: site.url }));
      const { id } = await (await host.beGuest('Ann')).post('games', { side: 'black' });
      await app.driver.get(`${site.url}?game=${id}`);
      await (await app.find(By.css('main [type=submit]'))).click();
      // It shows only while the socket is open.
      await app.find(By.css('[aria-label=Connected]'));
      await expect.poll(() => app.count('[data-settling]')).toBe(0);
      await app.enter('d2');
      await expect.poll(async () => (await host.game(id)).moves).toEqual(['d2']);
      await host.post(`games/${id}/moves`, { ply: 1, move: 'd6' });
      await app.expectBoard(['d2', 'd6']);
      await host.post(`games/${id}/resign`);
      await app.expectText(STATUS, /You win/);
      await app.press('Games');
      await app.expectText('main', /Won against Ann/);
    });

    test('a file is imported, kept and reviewed', async ({ app, site }) => {
      const file = test.info().outputPath('games.pgn');
      writeFileSync(file, '[White "Jürgen"]\r\n\r\n1. d2 d6 2. f4 0-1\r\n\r\n1. a7 a7 *', 'latin1');
      await app.driver.get(`${site.url}#/games`);
      await app.press('Import');
      await (await app.find(By.css('input[type=file]'))).sendKeys(file);
      await app.expectText('dialog[open]', /1 game imported.*a7 goes to an occupied point/s);
      await app.press('Done');
      await app.driver.navigate().refresh();
      await app.press('Jürgen');
      await app.expectText('[role=log]', /The review is complete/);
    });
  });
}
