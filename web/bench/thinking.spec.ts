import { expect, test } from '../e2e/support/fixtures.ts';
import { frozenMoves } from '../e2e/support/frozen-games.ts';
import { rulesOnPage } from '../e2e/support/page-wasm.ts';
import { slowDown, summarise, watchFrames } from './support.ts';

test('Expert’s thinking, with the CPU slowed fourfold', async ({ page }) => {
  const frozen = frozenMoves('expert');
  const wasm = await rulesOnPage(page);
  await slowDown(page, 4);
  const answers = await wasm.evaluate(
    ({ rankedMove }, jobs) =>
      jobs.map(({ args }) => {
        const started = performance.now();
        return { move: rankedMove(...args), time: performance.now() - started };
      }),
    frozen.map(({ job }) => job),
  );
  expect(answers.map(({ move }) => move)).toEqual(frozen.map(({ move }) => move));
  console.log(`Expert's moves, ${summarise(answers.map(({ time }) => time))}`);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('frames during a game against Expert, with the CPU slowed fourfold', async ({
    page,
    play,
  }) => {
    const frozen = frozenMoves('expert').filter(({ job }) => job.args[4].length === 23);
    const [, version, seed, , moves = []] = frozen[0]?.job.args ?? [];
    await play.resume({ opponent: 'expert', version, seed });
    await slowDown(page, 4);
    const gaps = await watchFrames(page);
    for (const move of moves.filter((_, ply) => ply % 2 === 0)) {
      await play.enter(move, 'touch');
      // Not a locator: finding one by its role would itself cost the page frames.
      await page.waitForFunction(() => !document.querySelector('.thinking'));
    }
    const measured = await gaps.jsonValue();
    await expect.poll(async () => (await play.stored('games'))[0]?.moves).toHaveLength(24);
    const late = measured.flatMap((gap, frame) => (gap > 51 ? `${frame}: ${gap.toFixed(0)}` : []));
    console.log(`From frame to frame, ${summarise(measured)}\nOver 50 ms: ${late.join(', ')}`);
  });
});
