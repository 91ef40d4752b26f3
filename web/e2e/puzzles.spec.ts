import type { Page } from '@playwright/test';
import { moveOf } from '../src/widgets/exercises/task.ts';
import { legalSteps } from '../src/shared/wasm/pkg/rules.js';
import { expectNoAxeViolation } from './support/axe.ts';
import { expectAllInView, found, PUZZLES, solve, stepsOf } from './support/exercises.ts';
import { expect, test } from './support/fixtures.ts';
import { staticHost } from './support/hosts.ts';

const FORK = found(PUZZLES.find(({ goal, theme }) => goal === 'mill 2' && theme === 'placing'));
const WRONG = found(
  legalSteps(FORK.position).find(({ text }) => !FORK.answers.map(moveOf).includes(text)),
).text;

const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

async function onBoard(page: Page) {
  const link = await page.getByRole('link', { name: /^Puzzle \w{6}$/ }).innerText();
  return found(PUZZLES.find(({ id }) => link.endsWith(id)));
}

test('solving by keyboard raises the rating and brings another', async ({ page, play }) => {
  await play.open('./#/puzzles');
  const first = await onBoard(page);
  expect(Math.abs(first.rating - 800)).toBeLessThan(100);
  await expect(page.getByText(`Estimated difficulty ${first.rating}`)).toBeVisible();
  await page.reload();
  expect(await onBoard(page)).toBe(first);

  await play.point('d6').focus();
  await solve(play, first, 'keyboard');
  await expect(play.status).toContainText(/Solved!.*Rating \+\d+/);
  await page.keyboard.press('Enter');
  await expect.poll(() => onBoard(page)).not.toBe(first);
  await page.reload();
  await expect(figure(page, 'Streak')).toHaveText('1');
  expect(Number(await figure(page, 'Your rating').innerText())).toBeGreaterThan(800);
});

test('a mistake costs rating once, and a reload does not undo it', async ({ page, play }) => {
  await play.open(`./#/puzzles/${FORK.id}`);
  await expect(play.status).toContainText('Force a mill in 2 moves');
  await play.enter(WRONG);
  await expect(play.status).toContainText('Now you cannot do it in time.');
  await page.reload();
  const rating = await figure(page, 'Your rating').innerText();
  expect(Number(rating)).toBeLessThan(800);
  await solve(play, FORK);
  await expect(play.status).toContainText('Not rated: you have tried it before.');
  await expect(figure(page, 'Your rating')).toHaveText(rating);
});

test('a hint leaves the rating alone, and the solution plays itself', async ({ page, play }) => {
  await play.open(`./#/puzzles/${FORK.id}`);
  await play.button('Hint').click();
  await play.button('Show').click();
  await expect(play.status).toContainText(`place a man on ${moveOf(found(FORK.answers[0]))}`);
  await play.button('Solution').click();
  await expect(play.status).toContainText(/That was the solution.*you had a hint/);
  await expect(play.log).toContainText('takes the man on');
  await expect(figure(page, 'Your rating')).toHaveText('800');
});

test('daily puzzles on two days make a streak of two', async ({ page, play }) => {
  for (const [days, date] of ['2030-03-01', '2030-03-02'].entries()) {
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await page.goto('about:blank');
    await play.open('./#/puzzles');
    await play.button('Daily puzzle').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily puzzle');
    await solve(play, await onBoard(page));
    await expect(figure(page, 'Days in a row')).toHaveText(String(days + 1));
    await play.button('Next puzzle').click();
    await expect(play.button('Daily puzzle, solved')).toBeVisible();
  }
});

test('a theme can be practised, and an unknown puzzle says so', async ({ page, play }) => {
  await play.open('./#/puzzles');
  await page.getByText('Practise a theme').click();
  await page.getByRole('link', { name: 'Sacrifice' }).click();
  await expect.poll(async () => (await onBoard(page)).theme).toBe('sacrifice');
  await page.goto('./#/puzzles/constructor');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no such puzzle');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a lesson and a puzzle that were never opened can be done', async ({ page, play }) => {
    const host = await staticHost();
    await play.open(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.stop();
    await page.context().setOffline(true);
    await page.goto('about:blank');

    await play.open(`${host.url}#/learn/flying`);
    for (const step of stepsOf('flying')) {
      await solve(play, step);
      await page.getByRole('button', { name: /^Next/ }).click();
    }
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByText('1 of 11 lessons')).toBeVisible();

    await page.getByRole('link', { name: 'Puzzles' }).click();
    await solve(play, await onBoard(page));
    await expect(play.status).toContainText('Solved!');
  });
});

for (const [pieces, scheme, width, height] of [
  ['blue-amber', 'light', 360, 640],
  ['blue-amber', 'dark', 640, 360],
  ['white-black', 'light', 1280, 800],
  ['white-black', 'dark', 390, 844],
] as const) {
  test(`each state fits and passes axe: ${pieces}, ${scheme}`, async ({ page, play }) => {
    const settings = JSON.stringify({ format: 1, pieces, scheme });
    await page.addInitScript((text) => localStorage.setItem('merels.settings', text), settings);
    await page.setViewportSize({ width, height });
    const check = async (state: string) => {
      await expect(play.status).toContainText(state);
      await expectAllInView(page, state);
      await expectNoAxeViolation(page, state);
    };
    await play.open(`./#/puzzles/${FORK.id}`);
    await play.enter(WRONG);
    await check('Not quite');
    await play.button('Hint').click();
    await expect(play.button('Show')).toBeVisible();
    await check('Force a mill');
    await solve(play, FORK);
    await check('Solved!');
  });
}
