import { expect, test } from '../e2e/support/fixtures.ts';
import { frozenMoves } from '../e2e/support/frozen-games.ts';
import { nativeEngine } from '../e2e/support/native-engine.ts';
import { engineOnPage } from '../e2e/support/page-wasm.ts';
import { playMove } from '../src/shared/wasm/pkg/rules.js';

const HASH_MEGABYTES = 16;
const MILLISECONDS = 200;

test('Master’s nodes a second, in WebAssembly and natively', async ({ page }) => {
  const wasm = await engineOnPage(page);
  const master = await wasm.evaluateHandle(({ Master }, hash) => new Master(hash), HASH_MEGABYTES);
  const engine = nativeEngine();
  await engine.ask([`setoption name Hash value ${HASH_MEGABYTES}`, 'isready'], 'readyok');

  const browser = { nodes: 0, milliseconds: 0 };
  const native = { nodes: 0, milliseconds: 0 };
  // The two take turns, so that whatever else the machine does weighs on both.
  for (const { job } of frozenMoves('expert').filter((_, index) => index % 12 === 0)) {
    const [, , seed, start, moves] = job.args;
    const position = moves.reduce((text, move) => playMove(text, move).after.text, start);
    const found = await master.evaluate((master, args) => master.search(...args), [
      position,
      seed,
      MILLISECONDS,
    ] as const);
    browser.nodes += found.nodes;
    browser.milliseconds += found.milliseconds;

    const said = await engine.ask(
      [`position fen ${position}`, `go movetime ${MILLISECONDS}`],
      'bestmove',
    );
    const last = (field: string) =>
      Number(said.split(` ${field} `).at(-1)?.match(/^\d+/)?.[0] ?? 0);
    native.nodes += last('nodes');
    native.milliseconds += last('time');
  }
  engine.quit();

  const [ours = 0, theirs = 0] = [browser, native].map(
    (sum) => (sum.nodes / sum.milliseconds) * 1000,
  );
  expect(Math.min(ours, theirs)).toBeGreaterThan(0);
  console.log(
    `Nodes a second: ${ours.toFixed(0)} in WebAssembly, ${theirs.toFixed(0)} natively, ratio ${(ours / theirs).toFixed(2)}`,
  );
});
