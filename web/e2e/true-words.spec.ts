// The screen says what is so, and nothing of one screen or game lingers in the next.

import { test as withServer, win } from './support/accounts.ts';
import { found, PUZZLES, solve, stepsOf } from './support/exercises.ts';
import { expect, test } from './support/fixtures.ts';
import { BLOCKADE, PLACED, TWO_MEN } from './support/games.ts';
import { PlayPage } from './support/play-page.ts';
import { expectReviewed, heading, linkTo, MUST_BLOCK } from './support/study.ts';

test('Adaptive’s change of strength stands only under the game that made it', async ({
  page,
  play,
}) => {
  const game = { opponent: 'adaptive', version: null, ranked: false, profile: '1 20 0' } as const;
  await play.resume({ ...game, moves: BLOCKADE.slice(0, -1) });
  await play.button('Resign').click();
  await play.answer('Resign');
  await expect(page.getByText('Strength 20 → 5')).toBeVisible();
  await play.button('Undo').click();
  await play.enter(BLOCKADE.slice(-1));
  await expect(play.status).toContainText('You win!');
  await expect(page.getByText(/^Strength/)).toHaveText('Strength 20 · Easy to Normal');
});

test('a hint that a move overtakes can be asked for again after an undo', async ({
  page,
  play,
}) => {
  await play.resume({ moves: PLACED });
  await page.evaluate(() => {
    const press = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, message) {
      if (message.job.name === 'rankedMove' || message.job.name === 'masterMove') {
        Worker.prototype.postMessage = postMessage;
        ['d7', 'g7'].forEach((point) => press(`[data-point=${point}]`));
      }
      postMessage.call(this, message);
    };
  });
  await play.button('Hint').click();
  await play.expectBoard([...PLACED, 'd7-g7']);
  await play.button('Undo').click();
  await expect(play.status).toContainText('Pick a man to slide');
  await play.button('Hint').click();
  await expect(play.button('Show')).toBeVisible();
});

test('a lesson is complete only when all its steps are', async ({ page, play }) => {
  const [first, , last] = stepsOf('placing');
  await play.open('./#/learn/placing');
  await page.getByRole('button', { name: /^3\./ }).click();
  await solve(play, found(last));
  await expect(play.status).toContainText('Well done!');
  await play.button('Next').click();
  await play.expectBoard([], found(first).position);
});

test('review marks the line that it speaks of, and says what its marks are', async ({
  page,
  play,
}) => {
  await page.goto(linkTo('review', ['a1-b4', 'c3-g7xb4'], MUST_BLOCK));
  await expectReviewed(page);
  await play.button('Where it turned').click();
  await expect(play.status).toContainText(
    /best answer is c3-g7×\w\d. The arrow shows the move, the diamond the man taken./,
  );
  await play.button('Better move').click();
  await expect(page.locator('svg .focus')).not.toHaveCount(0);
});

test('the daily puzzle gets its tick when it is solved after its solution', async ({
  page,
  play,
}) => {
  await page.clock.setFixedTime('2030-01-01T12:00:00Z');
  await play.open('./#/puzzles/daily');
  await play.button('Solution').click();
  await play.button('Again').click();
  await solve(play, found(PUZZLES.find(({ id }) => id === 'w2p4h5')));
  await play.button('Next puzzle').click();
  await expect(play.button('Daily puzzle, solved')).toBeVisible();
});

test('an error while drawing a screen is said, and the other screens work', async ({
  baseURL,
  browser,
}) => {
  // In a context of its own, since the error is on purpose.
  const page = await browser.newPage({ baseURL });
  const play = new PlayPage(page);
  await play.resume({ moves: TWO_MEN });
  await page.evaluate(() => Reflect.deleteProperty(Date.prototype, 'toLocaleDateString'));
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(heading(page, 'Something went wrong on this page')).toBeVisible();
  await page.goBack();
  await play.expectBoard(TWO_MEN);
  await page.close();
});

test('a typed name that is no point plays nothing, and says so', async ({ page, play }) => {
  await play.open('./?play=friend');
  await play.point('d2').focus();
  await page.keyboard.type('d4\n');
  await expect(page.getByRole('alert')).toContainText('There is no point “d4”.');
  await page.keyboard.type('f4\n');
  await play.expectBoard(['f4']);
});

withServer('a game has as many moves on the profile as in Games', async ({ player }) => {
  await player.signUp('Ann');
  await player.finishAndSave(win(0));
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
  await expect(player.points).toHaveText(/Ranks\s*10 points/);
  for (const screen of ['games', 'player/Ann']) {
    await player.page.goto('about:blank');
    await player.go(screen);
    await expect(player.main).toContainText(` ${win(0).moves.length} moves`);
  }
});

test('the strip of moves does not come back in the next game', async ({ page, play }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await play.resume({ moves: PLACED });
  await play.tool('Moves');
  await page.evaluate(() => (location.hash = '#/new'));
  await play.opponent('Two players').click();
  await play.enter('a7');
  await play.expectBoard(['a7']);
  await expect(play.button('More')).toBeVisible();
});

test('Back closes a question and a dialog', async ({ page, play }) => {
  await play.resume({ moves: PLACED });
  for (const opener of ['Resign', 'Settings']) {
    await page.goto('./#/help');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await play.button(opener).click();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test('undoing the only move keeps the keyboard’s place', async ({ play }) => {
  await play.resume({ moves: ['d2'] });
  await play.button('Undo').press('Enter');
  await play.expectBoard([]);
  await expect(play.button('Undo')).toBeDisabled();
  await expect(play.button('Undo')).toBeFocused();
});

test('a game from a set-up position has no welcome', async ({ page, play }) => {
  await play.resume({ start: MUST_BLOCK });
  await expect(page.getByText('Line up three.')).toBeHidden();
  await expect(page.getByRole('link', { name: /first lesson/ })).toBeHidden();
});

test('the app starts when its script runs before its style sheet applies', async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    const computed = getComputedStyle;
    window.getComputedStyle = (element) =>
      element.id === 'old-browser' && document.readyState !== 'complete'
        ? ({ display: 'block' } as CSSStyleDeclaration)
        : computed(element);
  });
  await play.open();
  await expect(play.status).toContainText('Place a man');
});

test('an old browser is told so, and a failed start says why', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/could not start.*404/s);

  // To the style sheet, an old browser is one that lacks what it asks for.
  await page.route('**/index-*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      contentType: 'text/css',
      body: (await response.text()).replace('1lh', '1unknown'),
    });
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This browser is too old for Merels');
});

test('a part of the first screen that fails in its turn is a failed start too', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const copy = document.importNode.bind(document);
    document.importNode = (node, deep) => {
      if ([node, node.firstChild].some((part) => part?.nodeName === 'HEADER'))
        throw new Error('no header');
      return copy(node, deep);
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(/could not start.*no header/s);
  await expect(page.getByRole('main')).toHaveCount(0);
});
