import { chromium, type Page } from '@playwright/test';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions, PLAIN_HOST } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';
import { BLOCKADE } from './support/games.ts';
import { APP, merelsServer, staticHost } from './support/hosts.ts';
import { PlayPage } from './support/play-page.ts';

test.use({ serviceWorkers: 'allow' });

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

const binary = process.env.MERELS_BIN;
const HOSTS = {
  'a sub-path of a static host': staticHost,
  ...(binary && { 'the server': () => merelsServer(binary) }),
};

for (const [name, startHost] of Object.entries(HOSTS)) {
  test(`after one visit to ${name}, it starts cold with no connection`, async () => {
    const host = await startHost();
    const launch = () =>
      chromium.launchPersistentContext(test.info().outputPath('profile'), launchOptions);

    let browser = await launch();
    let play = new PlayPage(await browser.newPage());
    await play.open(`${host.url}?play=expert`);
    await controlled(play.page);
    const devtools = await browser.newCDPSession(play.page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    await play.enter('d2');
    await expect.poll(async () => (await play.stored('games'))[0]?.moves).toHaveLength(2);
    await browser.close();
    await host.stop();

    browser = await launch();
    await browser.setOffline(true);
    play = new PlayPage(await browser.newPage());
    await play.open(host.url);
    await expect(play.moveList).toHaveCount(2);
    await play.open(`${host.url}?play=normal`);
    await play.enter('a7');
    await expect(play.moveList).toHaveCount(2);
    await play.page.getByRole('link', { name: 'Help' }).click();
    await expect(play.page.getByRole('heading', { name: 'Legend' })).toBeVisible();
    await browser.close();
  });
}

test.describe('on a host whose files change', () => {
  let folder: string;
  let host: Awaited<ReturnType<typeof staticHost>>;

  test.beforeEach(async () => {
    folder = test.info().outputPath('app');
    cpSync(APP, folder, { recursive: true });
    host = await staticHost(folder);
  });
  test.afterEach(() => host.stop());

  function release() {
    const edit = (file: string, from: RegExp, to: string) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
    edit('sw.js', /"id":"\w+"/, '"id":"next"');
    edit('index.html', /<body/, '<body data-build="next"');
  }

  test('an update waits for the game to end, then replaces the cache', async ({ page, play }) => {
    await play.resume({ moves: BLOCKADE.slice(0, -1) }, host.url);
    await controlled(page);
    release();
    await page.evaluate(async () =>
      (await navigator.serviceWorker.ready).update().then(() => true),
    );
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await page.reload();
    await play.expectBoard(BLOCKADE.slice(0, -1));
    await expect(page.locator('body')).not.toHaveAttribute('data-build');
    await expect(play.button('Update')).toBeHidden();
    expect(await cacheNames(page)).toHaveLength(2);

    await play.enter(BLOCKADE.slice(-1));
    await play.button('Update').click();
    await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
    await play.expectBoard(BLOCKADE);
    expect(await cacheNames(page)).toEqual([expect.stringMatching(/next$/)]);
  });

  test('answers of the API are never cached', async ({ page, play }) => {
    await play.open(host.url);
    await controlled(page);
    mkdirSync(join(folder, 'api/v1'), { recursive: true });
    for (const answer of ['first', 'second']) {
      writeFileSync(join(folder, 'api/v1/sample'), answer);
      expect(await page.evaluate(async () => (await fetch('api/v1/sample')).text())).toBe(answer);
    }
    expect(await page.evaluate(() => caches.match('api/v1/sample'))).toBeUndefined();
  });

  test('the page carries its own strict policy', async ({ browser }) => {
    // In a context of its own, since the breach is on purpose.
    const play = new PlayPage(await browser.newPage());
    await play.open(host.url);
    const ran = await play.page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      return 'ran' in window;
    });
    expect(ran).toBe(false);
    await play.page.close();
  });
});

test('it plays and saves on plain HTTP, asking no other origin', async ({ host, page, play }) => {
  const address = host.url.replace('127.0.0.1', PLAIN_HOST);
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await play.open(`${address}?play=easy`);
  expect(await page.evaluate(() => isSecureContext || 'randomUUID' in crypto)).toBe(false);
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);
  await page.reload();
  await expect(play.moveList).toHaveCount(2);
  expect([...origins]).toEqual([new URL(address).origin]);
});
