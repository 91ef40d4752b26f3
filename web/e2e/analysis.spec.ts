import { expect, test } from './support/fixtures.ts';
import { easyAnswer } from './support/games.ts';
import { heading, linkTo, MUST_BLOCK, saved } from './support/study.ts';

test('variations are kept, promoted and deleted', async ({ page, play }) => {
  await play.open('./#/analysis');
  await play.enter('d2 d6 f4');
  await play.button('Previous move').click();
  await page.keyboard.press('ArrowLeft');
  await play.enter('b4 a1');
  await page.reload();
  await play.expectBoard(['d2', 'b4', 'a1']);
  const variation = page.getByRole('group', { name: 'Variation' });
  await expect(variation).toHaveText(/1… b4\s*2. a1/);

  await play.button('Make main line').click();
  await expect(variation).toHaveText(/1… d6\s*2. f4/);
  await variation.getByRole('button', { name: 'd6' }).click();
  await play.button('Delete from here').click();
  await play.answer('Delete from here');
  await expect(variation).toBeHidden();
  await play.expectBoard(['d2']);
});

test('it shows the best lines and an outlook for each move', async ({ page, play }) => {
  await play.open(linkTo('analysis', [], MUST_BLOCK));
  const lines = page.getByRole('region', { name: 'Best lines' });
  await expect(lines).toContainText('Amber wins in 6 moves Proven');
  await expect(page.locator('[data-outlook]')).toHaveCount(3);
  await play.enter('a1');
  await expect(page.locator('[data-outlook]')).toHaveCount(18);
  await expect(page.locator('[data-outlook=b4] .loss.proven')).toBeVisible();
  await expect(page.locator('[data-outlook=g7] .win.proven')).toBeVisible();

  await play.enter('b4');
  await lines.getByRole('button', { name: 'c3-g7' }).first().click();
  await expect(lines).toContainText('Amber has only two men left.');
  await page.keyboard.press('Home');
  await play.button('Hide advice').click();
  await expect(page.locator('[data-outlook]')).toHaveCount(0);
});

test('an impossible set-up is refused with the reason', async ({ page, play }) => {
  await play.open('./#/analysis');
  await play.button('Set up').click();
  const refuses = async (reason: string) => {
    await expect(page.getByText(reason)).toBeVisible();
    await expect(play.button('Analyse')).toBeDisabled();
  };
  await play.enter('a7', 'keyboard');
  await refuses('Blue has 10 men');
  await play.button('Clear all').click();
  await play.enter('a7 d7 g4');
  await refuses('Amber needs at least 3 men');
  const text = page.getByRole('textbox');
  await text.fill('<b>nonsense');
  await refuses('The text is not a position.');
  await text.fill(MUST_BLOCK.replace('0 0 0', '1 0 0'));
  await refuses('Amber needs one more man in hand than Blue');
  await page.getByRole('group', { name: 'Blue’s men in hand' }).getByLabel('One fewer').click();
  await expect(text).toHaveValue(MUST_BLOCK);
  await play.button('Analyse').click();
  await page.reload();
  await play.expectBoard([], MUST_BLOCK);
});

test('a position leaves as a link and as a picture', async ({ page, play }) => {
  await play.open(linkTo('analysis', ['a1-g7'], MUST_BLOCK));
  await play.button('Share').click();
  const { name, bytes } = await saved(page, 'Save as a picture');
  expect([name, bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual([
    'merels-position.png',
    'PNG',
    1400,
  ]);
  await play.open(await page.getByRole('textbox', { name: 'Link to the position' }).inputValue());
  await expect(page.getByRole('group', { name: 'Main line' })).toBeHidden();
  await play.expectBoard(['a1-g7'], MUST_BLOCK);
});

test.describe('a ranked game that is going on', () => {
  const moves = ['d2', easyAnswer(['d2'])];

  test('is analysed only once the player gives up its points', async ({ page, play }) => {
    await play.resume({ opponent: 'easy', moves });
    await play.button('Analyse').click();
    await play.answer('Stay ranked');
    await expect(page.getByText('Ranked · a win earns')).toBeVisible();

    await page.goto('./#/review/game/test-game');
    await play.answer('Stay ranked');
    await expect(heading(page, 'Your game is still ranked')).toBeVisible();

    await page.goto('./#/');
    await play.button('Analyse').click();
    await play.answer('Yes, continue');
    await expect(page.locator('[data-outlook]')).toHaveCount(22);
    await expect.poll(() => play.stored('games')).toMatchObject([{ ranked: false }]);
  });

  test('gets no advice when its moves are entered by hand', async ({ page, play }) => {
    await play.resume({ opponent: 'easy', moves }, './#/analysis');
    await play.enter(moves);
    await expect(page.getByText('the computer keeps quiet')).toBeVisible();
    await expect(page.locator('[data-outlook]')).toHaveCount(0);
    await play.button('Analyse anyway').click();
    await play.answer('Yes, continue');
    await expect(page.locator('[data-outlook]')).toHaveCount(22);
  });
});
