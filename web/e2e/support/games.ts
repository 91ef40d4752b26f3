// Games for the tests to play, and the rules and engine in Node to say what should come of them.

import '../../build/load-wasm.ts';
import type { GameRecord } from '../../src/game/game-record.ts';
import { Master } from '../../src/shared/wasm/pkg/engine.js';
import * as wasm from '../../src/shared/wasm/pkg/rules.js';

/** Eighteen placements without a mill. */
export const PLACED = 'd2 b2 d7 e4 b6 e5 e3 d5 c3 d3 a4 f6 d1 f2 f4 a1 c5 b4'.split(' ');
export const BLOCKADE = [...PLACED, 'd7-d6', 'b4-c4', 'b6-b4'];
export const QUIET_DRAW = [...PLACED, ...'d7-g7 b4-c4 g7-d7 c4-b4 '.repeat(10).trim().split(' ')];
/** Black's last move is a flight. */
export const TWO_MEN = (
  'f4 g4 d6 a1 f6 c3 f2xg4 e4 b2 d5 b6xd5 g1 b4xe4 d1xf4 f4xc3 c4 d2xc4 d7 ' +
  'b4-a4 g1-g4 f4-e4 d7-a7 a4-b4xa1 d1-d7 e4-f4xa7'
).split(' ');
/** White closes a mill on f6. Black's mill on the first rank is safe; b4 and d5 are not. */
export const BEFORE_MILL = 'b6 a1 d6 d1 e4 g1xe4 c4 b4 e4 d5'.split(' ');

export const SEED = '0123456789abcdef';

/** A stored game between two players, unless `changes` says otherwise. */
export function storedGame(changes: Partial<GameRecord>): GameRecord {
  const ranked = ['easy', 'normal', 'expert'].includes(changes.opponent ?? '');
  return {
    format: 1,
    id: 'test-game',
    revision: 1,
    opponent: 'friend',
    version: ranked ? 1 : null,
    side: 'white',
    seed: SEED,
    start: null,
    moves: [],
    pending: null,
    ranked,
    result: null,
    started: 1e12,
    updated: 1e12,
    ...changes,
  };
}

export function menAfter(moves: string[], start = wasm.startPosition().text) {
  const play = (position: wasm.Position, move: string) => wasm.playMove(position.text, move).after;
  const { white, black } = moves.reduce(play, wasm.readPosition(start));
  return { white: white.men.sort(), black: black.men.sort() };
}

export function easyAnswer(moves: string[], seed = SEED): string {
  return wasm.rankedMove('easy', 1, seed, wasm.startPosition().text, moves) ?? '';
}

/** The shortest of a few games that Master wins as White against Easy. Always the same one. */
export function winAgainstEasy(): { seed: string; moves: string[] } {
  const games = [...'12345678'].map((digit) => masterAgainstEasy(digit.padStart(16, '0')));
  const [shortest] = games.filter(({ won }) => won).sort((a, b) => a.moves.length - b.moves.length);
  if (!shortest) throw new Error('Master did not beat Easy');
  return { seed: shortest.seed, moves: shortest.moves };
}

export function masterAgainstEasy(seed: string) {
  const master = new Master(1);
  const moves: string[] = [];
  let position = wasm.startPosition();
  while (!position.outcome) {
    const move =
      position.turn === 'white'
        ? (master.search(position.text, seed, 600_000, 10_000).best ?? '')
        : easyAnswer(moves, seed);
    moves.push(move);
    position = wasm.playMove(position.text, move).after;
  }
  return { seed, moves, won: position.outcome.winner === 'white' };
}
