import { afterEach, expect, test, vi } from 'vitest';
import { playMove } from '../shared/wasm/rules.ts';
import { clockText, timeLeft, timesAfterMoves } from './clock.ts';
import { newGame, openGame, positionOf, revised, undone, withPly, type Game } from './game.ts';
import { pgnGameOf, statedEnding } from './pgn.ts';

afterEach(() => vi.useRealTimers());

test.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [600_000, '10:00'],
  [3_723_000, '1:02:03'],
])('%i ms show as %s', (ms, text) => expect(clockText(ms)).toBe(text));

test('a clock runs from its moment, stops at 0, and gains nothing when the device’s time goes back', () => {
  const left = (now: number) => timeLeft({ ms: 5000, since: 1000 }, now);
  expect([left(3000), left(9000), left(0), timeLeft({ ms: 5000 }, 9000)]).toEqual([
    3000, 0, 5000, 5000,
  ]);
});

test('each side’s first move is free, and every later one earns the increment', () => {
  const spent = [9000, 9000, 5000, 1000, 20_000];
  expect(timesAfterMoves({ seconds: 60, increment: 2 }, spent)).toEqual([
    60_000, 60_000, 57_000, 61_000, 39_000,
  ]);
  expect(new Set(timesAfterMoves({ days: 1 }, spent))).toEqual(new Set([86_400_000]));
});

/** Two players who take 3 seconds over each move. */
function timedGame(moves: string[]): Game {
  vi.useFakeTimers();
  const names = { white: 'Ann "A" B', black: '' };
  const sameScreen = { names, clock: { seconds: 60, increment: 1 }, help: true };
  return moves.reduce(
    (game, move) => {
      vi.advanceTimersByTime(3000);
      return withPly(game, playMove(positionOf(game).text, move), undefined);
    },
    newGame({ opponent: 'friend', side: 'white', sameScreen }),
  );
}

test('undo gives back the time of the move, and starts the turn afresh', () => {
  const game = timedGame(['d2', 'd6', 'f4']);
  vi.advanceTimersByTime(7000);
  expect(undone(game)?.record.timing).toEqual({ spent: [3000, 3000], since: Date.now() });
});

test('a game lost on time opens again, and its record has the names, the clocks and the ending', () => {
  const result = { winner: 'white', reason: 'time' } as const;
  const { record } = openGame(revised(timedGame(['d2', 'd6', 'f4']), { result }).record);
  const pgn = pgnGameOf(record);
  expect(Object.fromEntries(pgn.tags)).toMatchObject({
    White: 'Ann "A" B',
    Black: 'Player',
    TimeControl: '60+1',
    Termination: 'time forfeit',
  });
  expect(pgn.comments).toEqual(['', '[%clk 0:01:00]', '[%clk 0:01:00]', '[%clk 0:00:58]']);
  expect(statedEnding(pgn)).toEqual(result);
});
