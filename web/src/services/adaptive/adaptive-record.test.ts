import { expect, test } from 'vitest';
import type { GameRecord } from '../../game/game-record.ts';
import { newGame } from '../../game/game.ts';
import { adaptiveStep } from '../../shared/wasm/rules.ts';
import { afterGame, fresh, readAdaptiveRecord } from './adaptive-record.ts';

const VERSION_1 =
  '{"format":1,"profile":"1 35 1 black:lost:d2,d6,f4","counted":["00000000000000a7"]}';

const ended = (winner: 'white' | 'black', changes: Partial<GameRecord> = {}): GameRecord => ({
  ...newGame({ opponent: 'easy', side: 'white' }).record,
  opponent: 'adaptive',
  seed: '00000000000000a7',
  moves: ['d2', 'd6', 'f4'],
  result: { winner, reason: 'resignation' },
  ...changes,
});

test('format 1 opens, and is what a first win leaves', () => {
  const outcomes = [
    { seed: '00000000000000a7', opening: 'd2 d6 f4', side: 'black', winner: 'white' },
  ];
  const stored = JSON.parse(VERSION_1);
  expect(readAdaptiveRecord(stored)).toEqual(stored);
  expect(readAdaptiveRecord({ ...stored, outcomes })).toEqual(afterGame(fresh(), ended('white')));
});

test('a loss makes it weaker, once', () => {
  const once = afterGame(fresh(), ended('black'));
  expect(adaptiveStep(once.profile)).toBe(5);
  expect(afterGame(once, ended('white'))).toBe(once);
});

test.each<Partial<GameRecord>>([
  { result: null },
  { opponent: 'master' },
  { start: 'set up' },
  { rules: 'tournament' },
])('a game with %o does not count', (changes) =>
  expect(afterGame(fresh(), ended('white', changes))).toEqual(fresh()),
);

test.each([
  [{ format: 2 }, /later-release/],
  [{ ...fresh(), profile: '2 new' }, /later-release/],
  [{ ...fresh(), profile: '1 999 0' }, /profile/],
  [{ ...fresh(), counted: 3 }, /counted/],
])('%o is refused', (value, cause) => expect(() => readAdaptiveRecord(value)).toThrow(cause));
