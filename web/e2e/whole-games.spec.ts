import { expect, test } from './support/fixtures.ts';
import { BLOCKADE, PLACED, QUIET_DRAW, TWO_MEN } from './support/games.ts';

const ENDINGS = [
  { name: 'two men', moves: TWO_MEN, words: /Blue wins.*Amber has only two men left/ },
  { name: 'a blockade', moves: BLOCKADE, words: /Blue wins.*Amber is blocked/ },
  { name: 'the draw', moves: QUIET_DRAW, words: /Draw.*40 moves in a row with no man placed or/ },
];

for (const device of ['mouse', 'touch', 'keyboard'] as const) {
  test.describe(`by ${device}`, () => {
    if (device === 'touch') {
      test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    }

    for (const { name, moves, words } of ENDINGS) {
      test(`a whole game ends in ${name}, and says why`, async ({ page, play }) => {
        await play.open('./?play=friend');
        while (device === 'keyboard' && (await page.locator('[data-point]:focus').count()) === 0) {
          await page.keyboard.press('Tab');
        }
        await play.enter(moves.slice(0, -1), device);
        await play.expectBoard(moves.slice(0, -1));
        await expect(play.button('Rematch')).toBeHidden();

        await play.enter(moves.slice(-1), device);
        await expect(play.status).toContainText(words);
        await play.expectBoard(moves);
        await play.point('g1').click({ trial: true });
        await expect(play.button('Rematch')).toBeInViewport({ ratio: 1 });
      });
    }
  });
}

test('arrow keys reach the points, Space chooses and Escape puts back', async ({ page, play }) => {
  await play.resume({ moves: PLACED });
  await play.point('d6').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect(play.point('d7')).toHaveAccessibleName('d7, blue man, selected');
  await expect(play.point('g7')).toHaveAccessibleName('g7, empty, possible destination');
  await page.keyboard.press('Escape');
  await expect(play.point('d7')).toHaveAccessibleName('d7, blue man');
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await play.expectBoard([...PLACED, 'd7-g7']);
  await expect(play.log).toContainText('Blue slides from d7 to g7.');
});

test('a man can be dragged with the mouse, and goes back from a wrong point', async ({ play }) => {
  await play.resume({ moves: PLACED });
  await play.point('d7').dragTo(play.point('g1'));
  await expect(play.status).toContainText('not a neighbour');
  await play.expectBoard(PLACED);
  await play.point('d7').dragTo(play.point('g7'));
  await play.expectBoard([...PLACED, 'd7-g7']);
  await expect(play.status).toContainText('Pick a man to slide');
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a man can be dragged with a finger', async ({ page, play }) => {
    await play.resume({ moves: PLACED });
    const path = await play.centresOf(['d7', 'd6']);
    const device = await page.context().newCDPSession(page);
    for (const [index, type] of (['touchStart', 'touchMove', 'touchEnd'] as const).entries()) {
      const touchPoints = path.slice(index, index + 1);
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await play.expectBoard([...PLACED, 'd7-d6']);
    await play.enter('b4-c4', 'touch');
    await play.expectBoard([...PLACED, 'd7-d6', 'b4-c4']);
  });
});
