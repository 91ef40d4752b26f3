import type { Page } from '@playwright/test';
import { writeLink } from '../src/game/link.ts';
import { startPosition } from '../src/shared/wasm/pkg/rules.js';
import { expect, test } from './support/fixtures.ts';

import './support/games.ts';

const DATA = '**/master-*.bin';

/** The size of the stored data, after flipping one of its bits if asked to. */
const storedBytes = (page: Page, damage = false, key = 'master-data') =>
  page.evaluate(
    ({ damage, key }) =>
      new Promise<number>((resolve) => {
        const opening = indexedDB.open('merels');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('state', 'readwrite');
          const reading = transaction.objectStore('state').get(key);
          reading.onsuccess = () => {
            if (!damage) return;
            const bytes = new DataView(reading.result.bytes);
            bytes.setUint8(5000, bytes.getUint8(5000) ^ 1);
            transaction.objectStore('state').put(reading.result, key);
          };
          transaction.oncomplete = () => resolve(reading.result?.bytes.byteLength ?? 0);
          opening.result.close();
        };
      }),
    { damage, key },
  );

test('until its data has come, Master says so and does not move', async ({ page, play }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(DATA, (route) => released.then(() => route.continue()));
  await play.open('./?play=master');
  await expect(page.getByText('Master is loading…')).toBeVisible();
  await play.enter('d2');
  await expect(play.status).toContainText('Master is still loading its data');

  await play.button('Undo').click();
  await play.expectBoard([]);
  await play.enter('a7');
  await play.expectBoard(['a7']);
  release();
  await expect(play.moveList).toHaveCount(2);
  await expect(page.getByText('Unranked', { exact: true })).toBeVisible();
});

test('the data comes unasked, and Master then needs no connection', async ({ page, play }) => {
  await play.open('./?play=easy');
  await expect.poll(() => storedBytes(page)).toBeGreaterThan(100_000);
  await page.route(DATA, (route) => route.abort());
  await play.open('./?play=master');
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);
});

const FAULTS = {
  'could not be downloaded': { status: 404 },
  'arrived damaged': { body: '<!doctype html>' },
};
for (const [message, answer] of Object.entries(FAULTS)) {
  test(`data that ${message} is named, and asked for again`, async ({ page, play }) => {
    await page.route(DATA, (route) => route.fulfill(answer));
    await play.open('./?play=master');
    await play.enter('d2');
    await expect(play.status).toContainText(message);
    await play.expectBoard(['d2']);
    expect(await storedBytes(page)).toBe(0);
    await page.unroute(DATA);
    await play.button('Try again').click();
    await expect(play.moveList).toHaveCount(2);
  });
}

test('Master moves by itself once the connection is back', async ({ context, page, play }) => {
  await page.route(DATA, (route) => route.abort());
  await play.open('./?play=master');
  await play.enter('d2');
  await expect(play.status).toContainText('could not be downloaded');
  await context.setOffline(true);
  await page.unroute(DATA);
  await context.setOffline(false);
  await expect(play.moveList).toHaveCount(2);
});

test('a stored copy with one wrong bit is replaced', async ({ page, play }) => {
  await play.open('./?play=master');
  await expect.poll(() => storedBytes(page)).toBeGreaterThan(0);
  await storedBytes(page, true);
  const download = page.waitForRequest(DATA);
  await page.reload();
  await expect(page.getByText('saved data was damaged').first()).toBeVisible();
  await download;
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);
});

const FILES = { lasker: 'lasker', twelve: 'twelve', morabaraba: 'twelve' };

for (const [rules, file] of Object.entries(FILES)) {
  test(`Master’s data for ${rules} comes only with that game, and is kept`, async ({
    page,
    play,
  }) => {
    const fetched: string[] = [];
    page.on('request', (request) =>
      fetched.push(...(/(\w+)-.{8}\.bin$/.exec(request.url()) ?? []).slice(1)),
    );
    await play.open('./?play=master');
    await play.enter('d2');
    await expect(play.moveList).toHaveCount(2);
    expect(fetched).toEqual(['master']);

    for (const id of ['first', 'second']) {
      await play.openAt({ id, format: 2, rules, opponent: 'master', ranked: false });
      await play.enter('d2');
      await expect(play.moveList).toHaveCount(2);
      await expect.poll(() => storedBytes(page, false, `master-data/${file}`)).toBeGreaterThan(0);
    }
    expect(fetched).toEqual(['master', file]);
  });
}

test('without another game’s data Master plays on, and gets it once it can', async ({
  context,
  page,
  play,
}) => {
  await page.route('**/twelve-*.bin', (route) => route.abort());
  await play.openAt({ format: 2, rules: 'twelve', opponent: 'master', ranked: false });
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);
  await expect(page.getByText('Master lacks its data')).toBeVisible();
  await context.setOffline(true);
  await page.unroute('**/twelve-*.bin');
  await context.setOffline(false);
  await expect.poll(() => storedBytes(page, false, 'master-data/twelve')).toBeGreaterThan(0);
  await expect(page.getByText('Master lacks its data')).toBeHidden();
});

test('analysis proves the first move of Twelve Men’s Morris from its book', async ({ page }) => {
  const link = writeLink({
    rules: 'twelve',
    start: startPosition('twelve').fen,
    moves: [],
    result: undefined,
  });
  await page.goto(`./#/analysis/${link}`);
  await expect(page.getByRole('region', { name: 'Best lines' })).toContainText(
    /Blue wins\s*Proven/,
  );
});
