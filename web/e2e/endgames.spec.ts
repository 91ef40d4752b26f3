import type { Page } from '@playwright/test';
import { expectNoAxeViolation } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import type { PlayPage } from './support/play-page.ts';
import { expectReviewed, heading, linkTo } from './support/study.ts';

/** Amber's a7-d7 loses and its five other moves draw, which no search can prove. */
const FOUR_AGAINST_THREE = 'B../.../..B/..W.W./.../.BB/.W. b 0 0 0';
const SIX_AGAINST_FOUR = 'W.B/.B./B.W/.BW.../W../W../.W. w 0 0 0';
const ONE_WAY_TO_WIN = { position: 'WBB/.../.../...WB./.BW/.../... w 0 0 7', words: /e3.*a1/ };

const lines = (page: Page) => page.getByRole('region', { name: 'Best lines' });

/** The bytes that are stored in all, after flipping a bit of each file if asked to. */
const stored = (page: Page, damage = false) =>
  page.evaluate(async (damage) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('merels-tables'));
    const store = database.transaction('files', 'readwrite').objectStore('files');
    let sum = 0;
    for (const key of await done(store.getAllKeys())) {
      const bytes: Uint8Array = await done(store.get(key));
      if (damage) bytes.set([~(bytes.at(-9) ?? 0)], bytes.length - 9);
      await done(store.put(bytes, key));
      sum = bytes.reduce((sum, byte) => sum + byte, sum);
    }
    database.close();
    return sum;
  }, damage);

test('an ending is proved on the device, kept, and made again when damaged', async ({
  page,
  play,
}) => {
  await play.open(linkTo('analysis', [], FOUR_AGAINST_THREE));
  await expect(lines(page)).toContainText('Draw Proven');
  await play.enter('a7 d7');
  await expect(lines(page)).toContainText(/Blue wins.*Proven.*\d moves? to a mill or a blockade/);
  const sound = await stored(page);
  expect(await stored(page, true)).not.toBe(sound);

  await page.goto(linkTo('review', ['a7-d7'], FOUR_AGAINST_THREE).replace('#', '?again#'));
  await expectReviewed(page);
  await expect(page.getByText('Every verdict is proven.')).toBeVisible();
  expect(await stored(page)).toBe(sound);
  await play.button('Next move').click();
  await play.button('Why?').click();
  await expect(heading(page, /^After a7.d7.*\d moves? to a mill or a blockade/)).toBeVisible();
});

test('a review that had to estimate is not kept', async ({ page }) => {
  await page.addInitScript(() => {
    if (location.search) sessionStorage.setItem('merels.solving', '{"format":1,"atWork":true}');
    else sessionStorage.removeItem('merels.solving');
  });
  const address = linkTo('review', ['a7-d7'], FOUR_AGAINST_THREE);
  const allProven = page.getByText('Every verdict is proven.');
  await page.goto(address.replace('#', '?interrupted#'));
  await expectReviewed(page);
  await expect(allProven).toBeHidden();
  await page.goto(address);
  await expect(allProven).toBeVisible();
});

test('a hint in a small ending comes from the tables', async ({ page, play }) => {
  // A hint waits only a moment for the solver.
  await play.open(linkTo('analysis', [], ONE_WAY_TO_WIN.position));
  await expect(lines(page)).toContainText(/Proven.*to a mill or a blockade/);
  await play.openAt({ start: ONE_WAY_TO_WIN.position, opponent: 'friend', ranked: false });
  await play.button('Hint').click();
  await play.button('Show').click();
  await expect(play.status).toContainText(ONE_WAY_TO_WIN.words);
});

test('a long solve shows its progress, and can be cancelled and begun again', async ({
  page,
  play,
}) => {
  await play.open(linkTo('analysis', [], SIX_AGAINST_FOUR));
  const progress = page.getByText(/Solving this position on your device: \d+%/);
  await expect(progress).toBeVisible();
  await play.button('Cancel').click();
  await expect(progress).toBeHidden();
  await expect(lines(page)).toContainText('Estimate');
  await play.button('Solve it on this device').click();
  await expect(progress).toBeVisible();
  // As after a crash: it does not begin again unasked.
  await page.reload();
  await expect(page.getByText('Solving was interrupted').first()).toBeVisible();
  await expect(play.button('Solve it on this device')).toBeVisible();
});

for (const [lack, fault, words] of [
  [
    'storage',
    'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }',
    'no room',
  ],
  ['memory', 'Uint8Array.prototype.slice = () => { throw new RangeError() }', 'too little memory'],
]) {
  test(`a device that is short of ${lack} estimates, and says so`, async ({
    context,
    page,
    play,
  }) => {
    await context.route('**/assets/worker-*.js', async (route) => {
      const response = await route.fetch();
      const script = await response.text();
      await route.fulfill({
        response,
        body: script.includes('merels-tables') ? `${fault};${script}` : script,
      });
    });
    await play.open(linkTo('analysis', [], FOUR_AGAINST_THREE));
    await expect(page.getByRole('alert').filter({ hasText: words })).toBeVisible();
    await expect(lines(page)).toContainText('Estimate');
  });
}

/** Plays the move that the hint names. */
async function followHint(page: Page, play: PlayPage) {
  await play.button('Hint').click();
  await play.button('Show').click();
  await play.enter(((await play.status.textContent())?.match(/[a-g][1-7]/g) ?? []).join(' '));
  await expect(page.getByText('Watch the board.')).toBeHidden();
}

test('a drill is won against the tables, and counts only unaided', async ({ page, play }) => {
  await page.goto('./#/learn');
  await page.getByRole('link', { name: 'Endgame drills' }).click();
  await page.getByRole('link', { name: /^Win with 3 against 3/ }).click();
  await expect(play.status).toContainText('within 2 moves');
  await expectNoAxeViolation(page, 'a drill');
  await followHint(page, play);
  await expect(play.status).toContainText('Still winning');
  await followHint(page, play);
  await expect(play.status).toContainText(/Won!.*without a slip or a hint/);
  await play.button('Next position').click();
  await expect(play.status).toContainText('within 2 moves');
  await expect(page.getByText('Level 1 of 5')).toBeVisible();
});

test('the guide knows a mirror image, and drills the line in any of them', async ({
  page,
  play,
}) => {
  await page.goto('./#/openings');
  await page.getByRole('link', { name: /^Blue begins on d6/ }).click();
  await expect(page.getByRole('button', { name: /^d6 23 of 23 replies hold.*b4/ })).toBeVisible();
  await play.enter('b4');
  await expect(play.status).toContainText('mirror image');
  await expectNoAxeViolation(page, 'a line');
  await play.button('Go to the latest move').click();
  await expect(play.status).toContainText('The guide ends here');

  await play.button('Practise').click();
  await expect(heading(page, 'Play the line from memory')).toBeVisible();
  await play.enter('a7');
  await expect(play.status).toContainText('not this line’s move');
  for (let move = 0; move < 4; move++) await followHint(page, play);
  await expect(heading(page, 'That is the line!')).toBeVisible();
});

test('Master solves Six Men’s Morris before it moves', async ({ page, play }) => {
  await play.openAt({ format: 2, rules: 'six', opponent: 'master', side: 'black', ranked: false });
  await expect(play.moveList).toHaveCount(1);
  expect(await stored(page)).toBeGreaterThan(0);
});

test('Master solves a small ending, and finds its one win', async ({ page, play }) => {
  await play.openAt({
    start: ONE_WAY_TO_WIN.position,
    opponent: 'master',
    side: 'black',
    ranked: false,
  });
  await expect(play.moveList).toHaveText([ONE_WAY_TO_WIN.words]);
  expect(await stored(page)).toBeGreaterThan(0);
});
