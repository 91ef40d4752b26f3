import { expect, test, vi } from 'vitest';
import { survey } from '../../services/engine/reviewer.ts';
import { playMove, startPosition } from '../../shared/wasm/rules.ts';
import type { Candidate } from './outlooks.ts';
import { hardestFirst, pressureOf } from './traps.ts';

vi.mock('../../services/engine/reviewer.ts', () => ({ survey: vi.fn() }));

const line = (move: string, result: 'win' | 'draw' | 'loss') => ({
  moves: [move] as [string],
  outlook: {
    result,
    proven: false,
    within: undefined,
    expectation: { win: 1, draw: 0.5, loss: 0 }[result],
  },
});
const candidate = (...[move, result]: Parameters<typeof line>) => ({
  ...line(move, result),
  ply: playMove(startPosition().text, move),
});

function pressure(move: Candidate, ...replies: ReturnType<typeof line>[]) {
  vi.mocked(survey).mockResolvedValue(replies);
  return pressureOf(move, new AbortController().signal);
}

const REPLIES = [line('b4', 'win'), line('f4', 'draw'), line('g1', 'loss')];

test('a move that turns out to lose is no trap', async () => {
  expect(await pressure(candidate('d2', 'draw'), ...REPLIES)).toBeUndefined();
});

test('in a lost position only the replies that win hold', async () => {
  expect(await pressure(candidate('d2', 'loss'), ...REPLIES)).toMatchObject({
    replies: 3,
    holding: 1,
    slip: { reply: 'f4', better: 'b4' },
  });
});

test('the hardest move comes first, until a longer search finds it worse', async () => {
  const trap = await pressure(candidate('a1', 'draw'), ...REPLIES.slice(1));
  const order = (result: 'draw' | 'loss') =>
    hardestFirst(
      startPosition().text,
      [candidate('d2', 'draw'), candidate('a1', result)],
      new Map([['a1', trap]]),
    ).map(({ ply, pressure }) => [ply.text, pressure?.holding]);
  expect(order('draw')).toEqual([
    ['a1', 1],
    ['d2', undefined],
  ]);
  expect(order('loss')).toEqual([
    ['d2', undefined],
    ['a1', undefined],
  ]);
});
