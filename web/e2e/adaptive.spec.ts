import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { BLOCKADE } from './support/games.ts';

const KEY = 'merels.adaptive';

const store = (page: Page, value: object) =>
  page.addInitScript(
    ({ key, text }) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    { key: KEY, text: JSON.stringify(value) },
  );

test('a win makes it stronger once, and it shows where it stands', async ({ page, play }) => {
  const game = { opponent: 'adaptive', version: null, ranked: false, profile: '1 20 0' } as const;
  await play.resume({ ...game, moves: BLOCKADE.slice(0, -1) });
  await expect(page.getByText('Strength 20 · Easy to Normal')).toBeVisible();
  await play.enter(BLOCKADE.slice(-1));
  await expect(page.getByText('Strength 20 → 35')).toBeVisible();
  await play.button('Undo').click();
  await play.enter(BLOCKADE.slice(-1));
  await page.reload();
  await play.button('Rematch').click();
  await expect(page.getByText('Strength 35 · Easy to Normal')).toBeVisible();
});

test('it comes back to an opening that won, and weakens after a loss', async ({ page, play }) => {
  await play.open('./?play=adaptive');
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);
  const answer = await play.men('black');
  await play.button('Resign').click();
  await play.answer('Resign');
  await play.open('./?play=adaptive');
  await expect(page.getByText('Strength 5 · below Easy')).toBeVisible();
  await play.enter('d2');
  await play.expectBoard(['d2', ...answer]);
});

test('at the top it waits for Master’s data', async ({ page, play }) => {
  await store(page, { format: 1, profile: '1 100 30', counted: [] });
  await page.route('**/master-*.bin', (route) => route.abort());
  await play.open('./?play=adaptive');
  await play.enter('d2');
  await expect(play.status).toContainText('could not be downloaded');
  await page.unroute('**/master-*.bin');
  await play.button('Try again').click();
  await expect(play.moveList).toHaveCount(2);
  await expect(page.getByText('Strength 100 · like Master')).toBeVisible();
});

test('what a later release stored is left untouched', async ({ page, play }) => {
  await store(page, { format: 2 });
  await play.open('./?play=adaptive');
  await expect(page.getByText('belongs to a newer version').first()).toBeVisible();
  await play.enter('d2');
  await play.button('Resign').click();
  await play.answer('Resign');
  await expect(page.getByText('Strength 20 → 5')).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"format":2}');
});
