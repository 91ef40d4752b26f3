import { expect, test } from 'vitest';
import { storedGame } from '../../../e2e/support/games.ts';
import { digest } from '../../game/digest.ts';
import type { GameRecord } from '../../game/game-record.ts';
import { readImportRecord } from '../../services/games/imports.ts';
import { readRecords } from '../../shared/wasm/records.ts';
import { ownPlayed, resultsByLevel } from './results.ts';
import sample from '../../storage/samples/study-version-1.json';

test('a version 1 import opens, under the id that it had', () => {
  const { id, pgn } = readImportRecord(sample.import);
  expect(digest(pgn)).toBe(id);
  expect(readRecords(pgn)).toMatchObject([{ game: { moves: ['d2', 'd6'], result: 'black' } }]);
  expect(() => readImportRecord({ ...sample.import, format: 3 })).toThrow('later-release');
});

test('results count by level and side, and only whole games against the computer', () => {
  const game = (changes: Partial<GameRecord>, winner: 'white' | 'black' | null) =>
    storedGame({ opponent: 'easy', result: { winner, reason: 'resignation' }, ...changes });
  const games = [
    game({}, 'white'),
    game({}, null),
    game({ side: 'black' }, 'white'),
    game({ opponent: 'friend' }, 'white'),
    game({ format: 2, rules: 'six' }, 'white'),
    game({ opponent: 'expert', start: 'a position' }, 'white'),
  ];
  expect(resultsByLevel(games.map(ownPlayed))).toEqual([
    {
      opponent: 'easy',
      white: { won: 1, drawn: 1, lost: 0 },
      black: { won: 0, drawn: 0, lost: 1 },
    },
  ]);
});
