import { expect, test } from './support/fixtures.ts';

/** Blue has three men, and loses at once unless one of them flies to b6. */
const MUST_BLOCK = 'W../.B./..W/.B..B./.../B../.W. w 0 0 0';

test('a hint gives the idea and its points, and only then the move', async ({ page, play }) => {
  await play.resume({ start: MUST_BLOCK });
  await play.button('Hint').click();
  await expect(play.status).toContainText('Block this line.');
  await expect(page.getByRole('button', { name: /marked$/ })).toHaveCount(3);
  await expect(play.log).toContainText('Marked: b2, b4, b6.');

  await play.button('Show').click();
  await expect(play.status).toContainText(/Hint: move from \w\d to b6/);
  await play.enter('a7-b6');
  await expect(play.status).not.toContainText('Hint');
  await expect(play.button('Hint')).toBeVisible();
});
