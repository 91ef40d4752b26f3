import { describe, expect, test } from 'vitest';
import { newer, type Snapshot } from '../../api/online-game.ts';
import type { OnlineEvent } from '../../api/types.ts';
import { openGame } from '../../game/game.ts';
import { DamagedRecord } from '../../shared/schema/versioned.ts';
import { readRecords, writePgn } from '../../shared/wasm/records.ts';
import { readPosition } from '../../shared/wasm/rules.ts';
import sample from '../../storage/samples/online-1.json' with { type: 'json' };
import { loadedGameOf, personOf, playerName } from '../study/loaded-game.ts';
import { loadedOnlineGame, onlinePgnGame } from '../study/online-game.ts';
import { afterEvent } from './events.ts';
import { replay, waitsFor } from './facts.ts';
import { guardOf } from './in-play.ts';
import * as records from './records.ts';

const [snapshot] = records.readMyGames(sample['merels.online-games']).games as [Snapshot];
const { game } = snapshot;
const finished = records.readFinishedGame(sample.online);

test.each([
  ['merels.online', records.readPreferences],
  ['merels.online-games', records.readMyGames],
  ['merels.online-moves', records.readUnsentMoves],
  ['merels.online-deleted', records.readDeletedGames],
  ['merels.online-step', records.readSavedStep],
  ['merels.seek', records.readSeek],
  ['online', records.readFinishedGame],
  ['games', (stored: unknown) => openGame(stored).record],
] as const)('version 1 of %s opens as it was stored', (name, read) => {
  expect(read(sample[name])).toEqual(sample[name]);
  expect(() => read({ ...sample[name], format: 3 })).toThrow(DamagedRecord);
});

describe('an event', () => {
  const { offers } = game;
  const move = { type: 'move', seq: 6, ply: 4, move: 'f2', clock: null, offers, expires_in_ms: 9 };
  const after = (event: object, before = snapshot) => afterEvent(before, event as OnlineEvent, 77);

  test('that is the next move is applied, and its times count from now', () => {
    expect(after(move)).toMatchObject({
      at: 77,
      game: { seq: 6, moves: [...game.moves, 'f2'], clock: null, expires_in_ms: 9 },
    });
  });

  test('that is a phrase leaves the clocks running from when they were read', () => {
    expect(after({ type: 'phrase', seq: 6 })).toEqual({ ...snapshot, game: { ...game, seq: 6 } });
  });

  test('that an answer has overtaken changes nothing', () => {
    expect(after({ ...move, seq: 5 })).toBe(snapshot);
  });

  test('after a gap, of an unknown type, or while someone is away, needs the whole game', () => {
    const away = { ...game, black: game.black && { ...game.black, present: false } };
    expect([
      after({ ...move, seq: 7 }),
      after({ ...move, ply: 3 }),
      after({ type: 'round', seq: 6 }),
      after(move, { ...snapshot, game: away }),
    ]).toEqual([undefined, undefined, undefined, undefined]);
  });
});

test('of two answers the later event holds, and then the later reading', () => {
  const slow = { game: { ...game, seq: 4 }, at: snapshot.at + 5 };
  const again = { game, at: snapshot.at + 1 };
  expect([newer(slow, snapshot), newer(snapshot, slow)]).toEqual([snapshot, snapshot]);
  expect(newer(snapshot, again)).toBe(again);
});

test('a position stays the same object through a refresh and a take-back', () => {
  const known = replay('standard', game.moves);
  expect(replay('standard', [...game.moves], known)).toBe(known);
  const other = replay('standard', ['d2', 'd6', 'a1'], known);
  expect(other.plies.map(({ text }) => text)).toEqual(['d2', 'd6', 'a1']);
  expect(other.plies[1]).toBe(known.plies[1]);
});

test('a game waits for the side to move, and a challenge for whom it names', () => {
  const [ann, other] = [game.white?.id ?? '', game.black?.id ?? ''];
  expect([waitsFor(game, ann), waitsFor(game, other)]).toEqual([true, false]);
  const opponent = { id: other, name: 'Ben', guest: false };
  const challenge = { ...game, status: 'waiting' as const, black: null, moves: [], opponent };
  expect([waitsFor(challenge, ann), waitsFor(challenge, other)]).toEqual([false, true]);
  expect(waitsFor({ ...game, rules: 'hexagon', moves: ['d2', 'd6', 'd2-d3'] }, ann)).toBe(false);
});

describe('fair play', () => {
  const touches = (playing: string, line: string) =>
    guardOf(replay('standard', playing.split(' ')))(
      replay('standard', line.split(' ').filter(Boolean)),
    );

  const opening = 'd2 d6 f4 b4';
  const longer = `${opening} a1 a7 g1 d1`;
  const playing = `${longer} g7 g4`;

  test.each([
    ['the position', opening, opening],
    ['the position by another order of moves', opening, 'f4 b4 d2 d6'],
    ['a next position, by another way', opening, 'a1 d6 f4 b4 d2'],
    ['an earlier position past the opening', playing, longer],
    ['a long line from it past the opening', playing, `${playing} c3 e5 c5`],
  ])('covers %s', (_, game, line) => expect(touches(game, line)).toBe(true));

  test.each([
    [opening, ''],
    [opening, 'd2 d6'],
    [opening, 'a1 a7 g1 d7'],
    [opening, playing],
    [playing, opening],
    [playing, `${longer} c3 e5`],
  ])('of “%s” leaves another game alone: “%s”', (game, line) =>
    expect(touches(game, line)).toBe(false),
  );

  test('covers a position that is set up, and after one move nothing more', () => {
    const start = readPosition(replay('standard', game.moves).plies[3]?.after.text ?? '');
    expect(guardOf(replay('standard', game.moves))({ start, plies: [] })).toBe(true);
    expect([touches('d2', 'd2'), touches('d2', 'd2 d6 f4')]).toEqual([true, false]);
  });
});

describe('a finished game', () => {
  test('reads back from its PGN with its names, clocks and ending', () => {
    const white = { ...finished.white, name: '"] [Result "0-1' };
    const pgn = writePgn(onlinePgnGame({ ...finished, white }));
    expect(pgn).toContain('2. f4 {[%clk 0:04:58]}');
    const [reading] = readRecords(pgn);
    if (reading?.kind !== 'game') throw new Error(pgn);
    expect(Object.fromEntries(reading.game.tags)).toMatchObject({
      White: white.name,
      Black: 'Ben',
      WhiteElo: '1612',
      TimeControl: '300+3',
    });
    expect(loadedGameOf(reading.game).ending).toEqual(finished.result);
  });

  test('against someone called Player is still a game against a person', () => {
    const loaded = loadedOnlineGame({ ...finished, black: finished.white });
    expect([personOf(loaded), playerName(loaded, 'white')]).toEqual(['black', 'Player']);
  });

  test('of unknown rules is never replayed as the standard game', () => {
    expect(() => loadedOnlineGame({ ...finished, rules: 'hexagon' })).toThrow('later-release');
  });
});
