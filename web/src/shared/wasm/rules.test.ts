import { expect, test } from 'vitest';
import {
  legalSteps,
  levelPoints,
  playMove,
  readPosition,
  startPosition,
  rankedMove,
  replayMoves,
  whyNotBegin,
} from './rules.ts';
import { Master } from './engine.ts';

const START = '.../.../.../....../.../.../... w 9 9 0';
const SEED = '0123456789abcdef';

function countGames(position: string, depth: number): number {
  const moves = legalSteps(position).flatMap(({ text, removable }) =>
    removable.length > 0 ? removable.map((point) => `${text}x${point}`) : text,
  );
  if (depth === 1) return moves.length;
  return moves.reduce(
    (sum, move) => sum + countGames(playMove(position, move).after.text, depth - 1),
    0,
  );
}

test('the start is an empty board with nine men in each hand', () => {
  const army = { men: [], hand: 9, phase: 'placing' };
  expect(startPosition()).toMatchObject({ text: START, turn: 'white', white: army, black: army });
  expect(countGames(START, 3)).toBe(24 * 23 * 22);
});

test('a step names the mills that it closes and the men that it may take', () => {
  const steps = legalSteps('.WW/B../.../WB..../.../B../W.. w 4 4 0');
  const double = steps.find(({ to }) => to === 'a7');
  expect(double?.mills.map((mill) => mill.sort().join()).sort()).toEqual(['a1,a4,a7', 'a7,d7,g7']);
  expect(double?.removable.sort()).toEqual(['b2', 'b4', 'b6']);
});

test('a mill takes nothing from a side with no man on the board', () => {
  const steps = legalSteps('WW./.../.../....../.../.../... w 4 4 0');
  expect(steps.find(({ to }) => to === 'g7')).toMatchObject({
    mills: [expect.anything()],
    removable: [],
  });
});

test('only a move that could not slide is a flight', () => {
  const position = 'WW./.../.B./.B..B./W../.B./... w 0 0 7';
  expect(playMove(position, 'c3-c4').step.flight).toBe(false);
  expect(playMove(position, 'c3-g1')).toMatchObject({
    step: { flight: true },
    after: { movesToDraw: 32 },
  });
});

test('while placing, no man can be picked up', () => {
  const position = 'WB./.../.../....../.../.../... w 8 8 0';
  expect((['a7', 'd7', 'g7'] as const).map((point) => whyNotBegin(position, point))).toEqual([
    'must-place',
    'occupied',
    undefined,
  ]);
});

test('the ranked levels are worth 10, 30 and 100 points', () => {
  expect((['easy', 'normal', 'expert'] as const).map(levelPoints)).toEqual([10, 30, 100]);
});

test.each([
  ['an impossible position', () => readPosition(START.replace('9 9', '9 3')), /hand/],
  ['a malformed move', () => playMove(START, 'z9'), /z9/],
  ['an illegal move', () => playMove(START, 'a7-d7'), /placed/],
  ['an unknown version', () => rankedMove('easy', 999, SEED, START, []), /999/],
  ['a bad seed', () => new Master(1).search(START, 'seed', 1), /hexadecimal/],
])('%s throws an error that names the cause', (_, call, cause) => {
  expect(call).toThrow(cause);
  expect(legalSteps(START)).toHaveLength(24);
});

test('moves are replayed one after another, and the first bad one is named', () => {
  const plies = replayMoves(START, ['d2', 'd6']);
  expect(plies).toEqual([playMove(START, 'd2'), playMove(plies[0]?.after.text ?? '', 'd6')]);
  expect(() => replayMoves(START, ['d2', 'd6', 'd2', 'zz'])).toThrow(
    expect.objectContaining({ number: 3, text: 'd2' }),
  );
});
