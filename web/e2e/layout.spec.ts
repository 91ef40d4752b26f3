import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { PLACED } from './support/games.ts';

const SIZES = [
  [360, 640],
  [360, 740],
  [390, 664],
  [390, 844],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 768],
] as const;

/** Whatever is needed to play and is too small for a finger, off the screen, or spills its text. */
function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const screen = document.querySelector('main')?.getBoundingClientRect();
    const faults: string[] = [];
    for (const control of document.querySelectorAll('header :is(a, button), main button')) {
      if (!control.checkVisibility() || control.closest('li')) continue;
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      const floor = control.closest('main') ? (screen?.bottom ?? 0) : innerHeight;
      if (Math.min(width, height) < 44) faults.push(`${name} is ${width} by ${height}`);
      if (left < 0 || top < 0 || right > innerWidth || bottom > floor)
        faults.push(`${name} is off the screen`);
    }
    for (const box of document.querySelectorAll(
      'main :is([role=status], section, [role=group] > button)',
    )) {
      if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1) {
        faults.push(`“${box.textContent}” spills`);
      }
    }
    return faults;
  });
}

for (const locale of ['en', 'de']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, hasTouch: true });

    test('every size plays without scrolling, with targets of 44 px', async ({ page, play }) => {
      const checkSizes = async (state: string) => {
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await expect.poll(() => layoutFaults(page), `${state}, ${width}×${height}`).toEqual([]);
        }
      };
      await play.resume({ moves: PLACED });
      await play.enter('d7 g1');
      await checkSizes('the longest refusal');
      await play.enter('d6 b4-c4 b6-b4');
      await checkSizes('game over');
      await play.open('./?play=expert');
      await checkSizes('full hands');
    });
  });
}

test('a wide header has the game’s name on one line', async ({ page, play }) => {
  await play.open('./?play=easy&rules=twelve');
  const name = page.getByRole('banner').getByText(/^Twelve Men/);
  const lines = await name.evaluate(
    (element) => element.clientHeight / parseFloat(getComputedStyle(element).lineHeight),
  );
  expect(Math.round(lines)).toBe(1);
});

for (const [reducedMotion, glides] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  test(`with motion set to ${reducedMotion}, men ${glides ? 'glide' : 'jump'}`, async ({
    page,
    play,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await play.resume({ moves: PLACED });
    await play.enter('d7');
    const animated = await play.point('g7').evaluate(async (point: HTMLElement) => {
      point.click();
      await Promise.resolve();
      return document.getAnimations().map((each) => (each as CSSTransition).transitionProperty);
    });
    await play.expectBoard([...PLACED, 'd7-g7']);
    if (glides) expect(animated).toContain('transform');
    else expect(animated).toEqual([]);
  });
}

test('moves make a sound until it is turned off', async ({ page, play }) => {
  await play.open('./?play=friend');
  const notes = await page.evaluateHandle(() => {
    const heard = { count: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.count += 1;
      start.call(this, when);
    };
    return heard;
  });
  await play.enter('d2');
  const { count } = await notes.jsonValue();
  expect(count).toBeGreaterThan(0);
  await play.button('Settings').click();
  await page.getByRole('group', { name: 'Sound' }).getByRole('radio', { name: 'Off' }).check();
  await play.answer('Close');
  await play.enter('d6');
  await play.expectBoard(['d2', 'd6']);
  expect(await notes.jsonValue()).toEqual({ count });
});
