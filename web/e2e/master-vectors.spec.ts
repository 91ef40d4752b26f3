import { expect, test } from './support/fixtures.ts';
import { frozenMoves } from './support/frozen-games.ts';
import { nativeEngine } from './support/native-engine.ts';
import { engineOnPage } from './support/page-wasm.ts';
import { playMove } from '../src/shared/wasm/pkg/rules.js';

/** The small ones end with a depth, so that their counts of nodes tell most. */
const BUDGETS = [100, 300, 20_000];
const AN_HOUR = 3_600_000;

// One other number from the network sends a search another way. The Rust tests hold the native
// path to the scalar one.
test('Master searches in WebAssembly exactly as it does natively', async ({ page }) => {
  const wasm = await engineOnPage(page);
  const engine = nativeEngine();
  const counts = new Set<number>();
  for (const [index, { job }] of frozenMoves('expert').slice(0, 90).entries()) {
    const nodes = BUDGETS[index % BUDGETS.length];
    const [, , seed, start, moves] = job.args;
    const position = moves.reduce((text, move) => playMove(text, move).after.text, start);
    const found = await wasm.evaluate(({ Master }, args) => new Master(1).search(...args), [
      position,
      seed,
      AN_HOUR,
      nodes,
    ] as const);
    const said = await engine.ask(
      [
        'setoption name Hash value 1',
        `setoption name Seed value ${seed}`,
        'ucinewgame',
        `position fen ${position}`,
        `go movetime ${AN_HOUR} nodes ${nodes}`,
      ],
      'bestmove',
    );
    const last = (field: string) => said.split(`${field} `).at(-1)?.split(/\s/)[0];
    expect([found.best, `${found.nodes}`], position).toEqual([last('bestmove'), last('nodes')]);
    counts.add(found.nodes);
  }
  engine.quit();
  expect(counts.size).toBeGreaterThan(5);
});
