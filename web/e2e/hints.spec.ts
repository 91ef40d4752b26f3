import { expect, test } from './support/fixtures.ts';

/** Amber flies, and would close g7, g4, g1. Blue has no mill to close, and one man can block. */
const MUST_BLOCK = '..B/.../B../.W..W./W../.W./..B w 0 0 0';

test('a hint gives the idea and its points, and only then the move', async ({ page, play }) => {
  await play.resume({ start: MUST_BLOCK });
  await play.button('Hint').click();
  await expect(play.status).toContainText('Block this line.');
  await expect(page.getByRole('button', { name: /marked$/ })).toHaveCount(3);
  await expect(play.log).toContainText('Marked: g1, g4, g7.');

  await play.button('Show move').click();
  await expect(play.status).toContainText('Hint: move from f4 to g4.');
  await play.enter('f4-g4');
  await expect(play.status).not.toContainText('Hint');
  await expect(play.button('Hint')).toBeVisible();
});
