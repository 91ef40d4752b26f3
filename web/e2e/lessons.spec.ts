import { expectAllInView, found, LESSONS, solve, stepsOf } from './support/exercises.ts';
import { expect, test } from './support/fixtures.ts';

test('a newcomer is offered the first lesson, and does it by keyboard', async ({ page, play }) => {
  await play.open();
  const offer = page.getByRole('link', { name: /first lesson/ });
  const [offered, corner] = [await offer.boundingBox(), await play.point('g1').boundingBox()];
  expect(offered?.x).toBeGreaterThan(found(corner?.x) + found(corner?.width));
  await offer.press('Enter');
  await expect(play.status).toContainText('Place your first man');

  await play.point('d6').focus();
  for (const step of stepsOf('placing')) {
    await solve(play, step, 'keyboard');
    await expect(page.getByRole('button', { name: /^Next/ })).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mills');
  await expect(page.locator('[data-point]:focus')).toHaveCount(1);
  await expect(play.log).toContainText('Blue places on');

  await page.goto('./#/learn');
  await page.reload();
  await expect(page.getByText('1 of 11 lessons')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue: Mills' })).toBeVisible();
  await play.open();
  await expect(page.getByText('How to play')).toBeVisible();
  await expect(offer).toBeHidden();
});

test('a wrong move is punished, explained and taken back', async ({ page, play }) => {
  const { position } = found(stepsOf('blocking')[0]);
  await play.open('./#/learn/blocking');
  await play.enter('d2');
  await expect(play.status).toContainText('That point is occupied');
  await play.enter('a7');
  await expect(play.status).toContainText(/Not quite\s*Amber places on b2. Mill! Amber takes/);
  await play.button('Try again').click();
  await play.expectBoard([], position);

  await play.enter('b2');
  await expect(play.status).toContainText('Well done!');
  await page.reload();
  await expect(page.getByRole('img', { name: 'Step 2 of 3' })).toBeVisible();
});

test('an unknown lesson says so', async ({ page }) => {
  await page.goto('./#/learn/chess');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no such lesson');
});

test.describe('in German, on a small phone', () => {
  test.use({ locale: 'de-DE', hasTouch: true, viewport: { width: 360, height: 640 } });

  test('every step can be done by touch, with nothing cut off', async ({ page, play }) => {
    test.slow();
    await play.open('./#/learn/placing');
    for (const step of LESSONS.flatMap(({ steps }) => steps)) {
      await play.expectBoard([], step.position);
      await expectAllInView(page, step.id);
      await solve(play, step, 'touch');
      await expect(play.status).toContainText(/Gut gemacht|Lektion geschafft/);
      await expectAllInView(page, `${step.id}, solved`);
      await page.getByRole('button', { name: /Weiter|Lektion/ }).tap();
    }
    await expect(page.getByText('11 von 11 Lektionen')).toBeVisible();
  });
});
