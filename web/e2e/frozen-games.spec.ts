import { expect, test } from './support/fixtures.ts';
import { frozenMoves } from './support/frozen-games.ts';
import { runInWorker } from './support/worker.ts';

for (const level of ['easy', 'normal', 'expert'] as const) {
  test(`${level} plays its frozen games in the browser as it does natively`, async ({ play }) => {
    // Backwards, so that no answer can lean on the search before it.
    const frozen = frozenMoves(level).reverse();
    expect(frozen.length).toBeGreaterThan(50);
    await play.open();
    const answers = await runInWorker(
      play.page,
      frozen.map(({ job }) => job),
    );
    expect(answers).toEqual(frozen.map(({ move }) => move));
  });
}
