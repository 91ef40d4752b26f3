import { expectNoAxeViolation } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { QUIET_DRAW } from './support/games.ts';

/** The address of every screen but the play screen. */
const SCREENS = [
  'help',
  'learn',
  'learn/mills',
  'puzzles',
  'games',
  'analysis',
  'ranks',
  'account/sign-in',
  'account/recover',
  'nowhere',
];

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };

for (const pieces of ['blue-amber', 'white-black']) {
  for (const scheme of ['light', 'dark']) {
    test.describe(`${pieces}, ${scheme}`, () => {
      test.beforeEach(({ page }) =>
        page.addInitScript(
          (settings) => localStorage.setItem('merels.settings', settings),
          JSON.stringify({ format: 1, pieces, scheme }),
        ),
      );

      test('axe finds nothing on the play screen or its dialogs', async ({ page, play }) => {
        await play.resume({ moves: QUIET_DRAW.slice(0, -2) }, './?play=unknown');
        await play.enter('b2');
        await expectNoAxeViolation(page, 'a refusal, a toast and the draw warning');

        await page.setViewportSize(PHONE);
        await play.open('./?play=easy');
        await expectNoAxeViolation(page, 'the start, on a phone');
        for (const opener of ['New game', 'Settings', 'Hint']) {
          await play.button(opener).click();
          await expect(page.getByRole('dialog')).toBeVisible();
          await expectNoAxeViolation(page, opener);
          await page.keyboard.press('Escape');
          await expect(play.button(opener)).toBeFocused();
        }

        await play.enter('d2');
        await play.button('Resign').click();
        await play.answer('Resign');
        await play.button('Moves').click();
        await expectNoAxeViolation(page, 'game over, with the moves open');
        await page.setViewportSize(DESKTOP);
        await expectNoAxeViolation(page, 'game over');
      });

      test('axe finds nothing on the other screens', async ({ page }) => {
        for (const screen of SCREENS) {
          // The query makes it a new page, so the heading is not the last screen's.
          await page.goto(`./?${encodeURIComponent(screen)}#/${screen}`);
          await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
          await page
            .locator('details')
            .evaluateAll((all) => all.forEach((one) => one.setAttribute('open', '')));
          await expectNoAxeViolation(page, screen);
        }
      });
    });
  }
}
