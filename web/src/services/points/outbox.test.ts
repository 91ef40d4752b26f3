import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ApiResult, Failure } from '../../api/result.ts';
import type { WinReceipt } from '../../api/types.ts';
import { amended, type WinRecord } from '../../game/win-record.ts';
import type { RankedLevel } from '../../shared/wasm/rules.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { Outbox } from './outbox.svelte.ts';

const CREDITED: ApiResult<WinReceipt> = { data: { outcome: 'credited', points: 10 } };
const refusal = (status: number | undefined, code: string, more: Partial<Failure> = {}) => ({
  failure: { status, code: code as Failure['code'], ...more },
});

function winAt(level: RankedLevel, seed: string): WinRecord {
  return { format: 1, level, version: 1, side: 'white', seed, moves: [], time: 0, owner: 'ann' };
}

/** Three wins, `a` and `b` at one level and `c` at another, and a server that answers as told. */
function setUp(answer: (win: WinRecord) => ApiResult<WinReceipt>) {
  const first = winAt('easy', 'a');
  const wins = [first, winAt('easy', 'b'), winAt('expert', 'c')];
  const waiting = () => wins.filter(({ verdict }) => !verdict);
  const log = { sent: '' };
  const outbox = new Outbox({
    waiting,
    send: async (win) => {
      log.sent += win.seed;
      return answer(win);
    },
    settle: async (win, verdict) => void (win.verdict = verdict),
  });
  const left = () =>
    waiting()
      .map(({ seed }) => seed)
      .join('');
  return { outbox, first, log, left };
}

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

test.each([
  [refusal(undefined, 'unreachable'), 'a', 'abc', 'unreachable'],
  [refusal(undefined, 'no-api'), 'a', 'abc', 'unreachable'],
  [{ data: {} as WinReceipt }, 'a', 'abc', 'unreachable'],
  [refusal(401, 'not-signed-in'), 'a', 'abc', 'signed-out'],
  [refusal(403, 'wrong-account'), 'a', 'abc', 'signed-out'],
  [refusal(503, 'busy'), 'a', 'abc', 'busy'],
  [refusal(429, 'rate-limited'), 'a', 'abc', 'rate-limited'],
  [refusal(429, 'weekly-cap'), 'ac', 'ab', 'weekly-cap'],
  [refusal(422, 'unknown-version'), 'abc', 'a', 'unknown-version'],
  [refusal(500, 'internal'), 'abc', 'a', 'busy'],
  [refusal(429, 'a-later-code'), 'abc', 'a', 'busy'],
])('%j keeps the win, and it goes up later', async (answer, sent, kept, reason) => {
  let cured = false;
  const { outbox, first, log, left } = setUp((win) =>
    win === first && !cured ? answer : CREDITED,
  );
  await outbox.flush();
  await outbox.flush();
  expect([log.sent, left(), outbox.reasonFor(first)]).toEqual([sent, kept, reason]);

  cured = true;
  vi.setSystemTime(outbox.nextAttempt());
  await outbox.flush();
  expect([left(), outbox.nextAttempt()]).toEqual(['', Infinity]);
});

test.each([
  [{ data: { outcome: 'already-credited', points: 10 } }, { code: 'credited' }],
  [{ data: { outcome: 'same-game', points: 0 } }, { code: 'same-game' }],
  [refusal(409, 'seed-spent'), { code: 'seed-spent' }],
  [refusal(422, 'illegal-move', { move_number: 7 }), { code: 'illegal-move', move: 7 }],
] as const)('%j settles the win', async (answer, verdict) => {
  const { outbox, first, left } = setUp(() => answer);
  await outbox.flush();
  expect([first.verdict, left()]).toEqual([verdict, '']);
});

test('an outage is tried ever more slowly, and at once when the connection is back', async () => {
  const { outbox } = setUp(() => refusal(undefined, 'unreachable'));
  const waits = [];
  while (waits.length < 10) {
    await outbox.flush();
    waits.push((outbox.nextAttempt() - Date.now()) / 1000);
    vi.setSystemTime(outbox.nextAttempt());
  }
  expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  await outbox.flush();
  outbox.release();
  expect(outbox.nextAttempt()).toBe(0);
});

test.each([
  [0, 1],
  [45, 45],
  [500_000, 3600],
])('a server that asks for %i seconds gets %i', async (asked, seconds) => {
  const { outbox } = setUp(() => refusal(429, 'weekly-cap', { retry_after: asked }));
  await outbox.flush();
  expect(outbox.nextAttempt()).toBe(seconds * 1000);
});

test('a win keeps its first owner and its first verdict', () => {
  const credited = amended(winAt('easy', 'a'), { verdict: { code: 'credited' } });
  expect(amended(credited, { owner: 'ben', verdict: { code: 'seed-spent' } })).toEqual({
    ...winAt('easy', 'a'),
    verdict: { code: 'credited' },
  });
});

test('calls during a run lead to exactly one more, even if it fails', async () => {
  let runs = 0;
  let later: Promise<void>[] = [];
  const run = oneAtATime(async () => {
    if (++runs > 1) return;
    later = [run(), run()];
    throw new Error('the first run');
  });
  await expect(run()).rejects.toThrow('the first run');
  await Promise.all(later);
  expect(runs).toBe(2);
});
