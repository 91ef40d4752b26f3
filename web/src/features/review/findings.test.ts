import { expect, test } from 'vitest';
import { accuracy, type JudgedTurn } from './findings.ts';

const turns = (...all: [side: string, verdict: string, best?: string][]) =>
  all.map(([side, verdict, result = 'draw']) => ({
    ply: { side },
    judgement: { verdict, best: { outlook: { result } } },
  })) as JudgedTurn[];

test('accuracy counts a blunder whole and a mistake half, for each side alone', () => {
  const game = turns(['white', 'best'], ['black', 'blunder'], ['white', 'good'], ['black', 'best']);
  game.push(...turns(['white', 'mistake'], ['white', 'blunder']));
  expect([accuracy(game, 'white'), accuracy(game, 'black')]).toEqual([0.625, 0.5]);
});

test('forced moves and moves in a lost game do not count', () => {
  const game = turns(['white', 'forced'], ['white', 'best', 'loss'], ['white', 'mistake', 'loss']);
  expect(accuracy(game, 'white')).toBeUndefined();
  expect(accuracy([...game, ...turns(['white', 'blunder'])], 'white')).toBe(0);
});
