import type { Response } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.ts';

const BUDGET = 220_000;

test('all that is fetched until the computer has answered fits in 220 KB', async ({
  context,
  play,
}) => {
  const responses: Response[] = [];
  context.on('response', (response) => responses.push(response));
  // Master's data comes later, and the game must not wait for it.
  await context.route('**/master-*.bin', () => undefined);
  await play.open();
  await play.enter('d2');
  await expect(play.moveList).toHaveCount(2);

  // Each file once, and compressed here, so that the figure is the same for every host.
  const files = new Set(responses.filter((response) => response.ok()).map((ok) => ok.url()));
  expect([...files].join()).toMatch(/\.wasm/);
  let bytes = 0;
  for (const file of files)
    bytes += gzipSync(await (await context.request.get(file)).body()).length;
  console.log(`First visit: ${files.size} files, ${bytes} bytes with gzip`);
  expect(bytes).toBeLessThanOrEqual(BUDGET);
});
