import { expect, test } from '../e2e/support/fixtures.ts';
import { expectReviewed, linkTo } from '../e2e/support/study.ts';
import { rankedMove, startPosition } from '../src/shared/wasm/pkg/rules.js';
import { slowDown } from './support.ts';

const MOVES = 60;

/** The first moves of the first games of Normal against itself that last so long. */
function longGames(count: number): string[][] {
  const games: string[][] = [];
  for (let number = 1; games.length < count; number++) {
    const [seed, moves] = [String(number).padStart(16, '0'), [] as string[]];
    while (moves.length < MOVES) {
      const move = rankedMove('normal', 1, seed, startPosition().text, moves);
      if (!move) break;
      moves.push(move);
    }
    if (moves.length === MOVES) games.push(moves);
  }
  return games;
}

test.use({ viewport: { width: 390, height: 844 }, serviceWorkers: 'allow' });

for (const [index, moves] of longGames(3).entries()) {
  test(`review of game ${index + 1}, with the CPU slowed fourfold`, async ({ page, play }) => {
    // Chromium slows down no worker. Without one, the app thinks on the page's own thread.
    await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
    await play.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await slowDown(page, 4);
    const times = await page.evaluate(
      (address) =>
        new Promise<number[]>((resolve) => {
          const started = performance.now();
          let first: number | undefined;
          new MutationObserver(() => {
            const progress = document.querySelector('progress');
            const elapsed = performance.now() - started;
            if (progress?.value) first ??= elapsed;
            else if (first && !progress) resolve([first, elapsed]);
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
          location.href = address;
        }),
      linkTo('review', moves),
    );
    await expectReviewed(page);
    await expect(page.getByText(`of ${MOVES}.`)).toBeAttached();
    console.log(`First verdict and last: ${times.map((time) => time.toFixed(0)).join(' and ')} ms`);
  });
}
