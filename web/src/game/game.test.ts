import { expect, test } from 'vitest';
import { DamagedRecord } from '../shared/schema/versioned.ts';
import { endsInFirstFlight, newGame, openGame, undone } from './game.ts';
import { readWinRecord, winOf } from './win-record.ts';
import sample from '../storage/samples/version-1.json' with { type: 'json' };

const [running, resigned] = sample.games;
const win = readWinRecord(sample.wins[0]);
const won = { ...running, opponent: 'easy', seed: win.seed, moves: win.moves, pending: null };

function damageOf(stored: unknown) {
  try {
    openGame(stored);
  } catch (error) {
    if (error instanceof DamagedRecord) return error.damage;
    throw error;
  }
}

test('the games of version 1 open as they were stored', () => {
  expect(sample.games.map((game) => openGame(game).record)).toEqual(sample.games);
});

test.each([
  [{ format: 3 }, { kind: 'later-release' }],
  [{ format: 2, rules: 'hexagon' }, { kind: 'later-release' }],
  [{ format: 2 }, { kind: 'field', field: 'rules' }],
  [{ rules: 'lasker' }, { kind: 'field', field: 'rules' }],
  [{ version: 999 }, { kind: 'later-release' }],
  [{ version: null }, { kind: 'field', field: 'version' }],
  [{ seed: 'abc' }, { kind: 'field', field: 'seed' }],
  [{ updated: 9e15 }, { kind: 'field', field: 'updated' }],
  [{ start: 'WWW' }, { kind: 'start' }],
  [{ moves: ['d2', 'd2'] }, { kind: 'move', number: 2, text: 'd2' }],
  [{ result: { winner: 'white', reason: 'two-men' } }, { kind: 'field', field: 'result' }],
])('a game with %j is refused with its cause', (changes, damage) => {
  expect(damageOf({ ...running, ...changes })).toEqual(damage);
});

test('junk in any field is refused by that field’s name', () => {
  for (const field of Object.keys(newGame({ opponent: 'easy', side: 'white' }).record)) {
    for (const junk of [undefined, -1, NaN, {}, [7]]) {
      expect(damageOf({ ...running, [field]: junk })).toEqual({ kind: 'field', field });
    }
  }
  for (const junk of [null, 'text', 7, []])
    expect(damageOf(junk)).toMatchObject({ field: 'format' });
});

test('only the person’s ranked win on the board earns points', () => {
  const earned = (changes: object) => winOf(openGame({ ...won, ...changes }).record);
  expect(earned({ updated: win.time })).toEqual(win);
  expect(earned({ ranked: false })).toBeUndefined();
  expect(earned({ side: 'black' })).toBeUndefined();
  expect(earned({ opponent: 'master' })).toBeUndefined();
  expect(earned({ moves: [], result: { winner: 'white', reason: 'resignation' } })).toBeUndefined();
});

test('undo goes back to the person’s last turn, and unranks the game', () => {
  const undo = (side: string, moves: string[]) =>
    undone(openGame({ ...running, side, moves }))?.record;
  expect(undo('white', ['d2', 'd6', 'f4', 'b4'])).toMatchObject({
    moves: ['d2', 'd6'],
    ranked: false,
    id: running?.id,
  });
  expect(undo('white', ['d2', 'd6', 'f4'])?.moves).toEqual(['d2', 'd6']);
  expect(undo('black', ['d2', 'd6', 'f4'])?.moves).toEqual(['d2']);
  expect(undo('black', ['d2'])).toBeUndefined();
});

test('undo of a resignation keeps the moves, in a copy of the game', () => {
  const record = undone(openGame(resigned))?.record;
  expect(record).toMatchObject({ moves: resigned?.moves, result: null });
  expect(record?.id).not.toBe(resigned?.id);
});

test('only a side’s first flight is explained', () => {
  const { plies } = openGame({ ...resigned, moves: ['c3-a1', 'b4-c4', 'a1-g1'] });
  expect([1, 2, 3].map((moves) => endsInFirstFlight(plies.slice(0, moves)))).toEqual([
    true,
    false,
    false,
  ]);
});

test('each game has its own seed, and one from a set-up position is unranked', () => {
  const [first, second] = [1, 2].map(() => newGame({ opponent: 'expert', side: 'white' }).record);
  expect(new Set([first?.seed, second?.seed, first?.id, second?.id]).size).toBe(4);
  expect(newGame({ opponent: 'expert', side: 'white', start: resigned?.start }).record.ranked).toBe(
    false,
  );
});
