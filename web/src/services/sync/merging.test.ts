import { expect, test } from 'vitest';
import type { GameRecord } from '../../game/game-record.ts';
import { newGame } from '../../game/game.ts';
import { adaptiveStep, newProfile, profileAfter } from '../../shared/wasm/rules.ts';
import sample from '../../storage/samples/sync-1.json';
import { afterGame, fresh, mergeAdaptive } from '../adaptive/adaptive-record.ts';
import { mergePuzzles, NO_PUZZLES, withResult } from '../progress/puzzle-record.ts';
import { GAMES } from './game-kinds.ts';
import { readCursor } from './ledger.ts';
import { newEntry, readEntry, reconcile } from './reconcile.ts';

const MOVES = 'd2 b2 d7 e4 b6 e5 e3 d5 c3 d3 a4 f6 d1 f2 f4 a1 c5 b4'.split(' ');

function against(winner: 'white' | 'black'): GameRecord {
  const { record } = newGame({ opponent: 'adaptive', side: 'white' });
  return { ...record, moves: MOVES, result: { winner, reason: 'resignation' } };
}

test('Adaptive learns from the games of both devices, as from whole games on one', () => {
  const before = afterGame(fresh(), against('white'));
  const [mine, theirs] = [afterGame(before, against('white')), afterGame(before, against('black'))];
  const merged = mergeAdaptive(mine, theirs);
  const learn = (profile: string, winner: string) => profileAfter(profile, MOVES, 'black', winner);
  expect(merged.profile).toBe(['white', 'black', 'white'].reduce(learn, newProfile()));
  expect(adaptiveStep(merged.profile)).toBe(20 + 15 - 14 + 13);
  expect(mergeAdaptive(mine, merged)).toEqual(merged);
});

test('puzzles from two devices give the rating that they would in a row', () => {
  const solve = (record: typeof NO_PUZZLES, id: string) =>
    withResult(record, { id, rating: 800 }, 'solved');
  const merged = mergePuzzles(solve(NO_PUZZLES, 'b'), solve(NO_PUZZLES, 'a'), () => 800);
  // 160 × 0.5, and then 152 × 0.387.
  expect(merged).toMatchObject({ rating: 800 + 80 + 59, run: 2, bestRun: 2 });
});

test.each([
  [{ days: 5, lastDay: 10 }, { days: 2, lastDay: 12 }, 7],
  [{ days: 5, lastDay: 10 }, { days: 1, lastDay: 12 }, 1],
  [{ days: 5, lastDay: 10 }, { days: 1, lastDay: 10 }, 5],
  [{ days: 0, lastDay: null }, { days: 3, lastDay: 12 }, 3],
])('the streaks %j and %j join to %i days', (one, other, days) => {
  const [a, b] = [
    { ...NO_PUZZLES, ...one },
    { ...NO_PUZZLES, ...other },
  ];
  expect([mergePuzzles(a, b, () => 0).days, mergePuzzles(b, a, () => 0).days]).toEqual([
    days,
    days,
  ]);
});

test('a game stays one if one device only went further, and help on either counts', () => {
  const { record } = newGame({ opponent: 'easy', side: 'white' });
  const [helped, further] = [
    { ...record, moves: ['d2'], ranked: false },
    { ...record, moves: MOVES },
  ];
  expect(GAMES.merge(helped, further)).toEqual({ ...further, ranked: false });
  const resigned = { ...helped, result: { winner: 'black', reason: 'resignation' } };
  expect(GAMES.merge(resigned, further)).toBeUndefined();
});

test('version 1 opens, and a deleted game that a stale tab saves again stays deleted', () => {
  const { device } = readCursor(sample.cursor);
  const [played, deleted] = sample.records;
  const first = reconcile(
    GAMES,
    device,
    { entry: newEntry(sample.entry.key), data: undefined },
    played,
  );
  expect(first).toMatchObject({ entry: readEntry(sample.entry), data: { moves: ['d2', 'd6'] } });
  const { entry } = reconcile(GAMES, device, first, deleted);
  expect(reconcile(GAMES, device, { entry, data: first.data })).toEqual({
    entry,
    data: undefined,
    copies: [],
  });
});
