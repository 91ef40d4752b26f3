import { expect, test } from 'vitest';
import { playMove, readPosition, startPosition, type Point } from '../shared/wasm/rules.ts';
import { GEOMETRIES } from './geometry.ts';
import { MoveInput } from './move-input.svelte.ts';

const MOVING = 'WW./B../..B/.....W/W../BB./... w 0 0 0';

function clicks(position: string, points: Point[], rules?: string, pending?: string) {
  const moves: string[] = [];
  const input = new MoveInput(
    readPosition(position, rules),
    { onmove: (move) => moves.push(move) },
    pending,
  );
  points.forEach((point) => input.handle({ kind: 'pick', point }));
  return { input, moves };
}

test('a second click puts a man down, and a click on another picks that one', () => {
  expect(clicks(MOVING, ['d7', 'd7']).input.selected).toBeUndefined();
  expect(clicks(MOVING, ['d7', 'a7']).input.marks).toMatchObject({
    selected: 'a7',
    targets: ['a4'],
  });
});

test('a mill is no move until a man is taken', () => {
  const { input, moves } = clicks(MOVING, ['g4', 'g7', 'a7']);
  expect([moves, input.refused?.refusal, input.men.g4, input.men.g7]).toEqual([
    [],
    'not-enemy',
    undefined,
    'white',
  ]);
  input.handle({ kind: 'pick', point: 'b6' });
  expect(moves).toEqual(['g4-g7xb6']);
});

test('a man dropped on another of its side stays picked, and the other does not', () => {
  const { input } = clicks(MOVING, []);
  input.handle({ kind: 'lift', point: 'd7' });
  input.handle({ kind: 'drop', point: 'a7' });
  expect([input.selected, input.refused?.refusal]).toEqual(['d7', 'occupied']);
});

test('in Lasker Morris a turn places or slides', () => {
  const position = 'W../.../.../....../.../.../B.. w 9 9 0';
  expect(clicks(position, ['g7'], 'lasker').moves).toEqual(['g7']);
  expect(clicks(position, ['a7', 'd7'], 'lasker').moves).toEqual(['a7-d7']);
});

const TWO_MILLS = '.WW/B../.../WB..../.../B../W.. w 4 4 0';

test('two men are taken one after the other, and neither twice', () => {
  const { input, moves } = clicks(TWO_MILLS, ['a7', 'b4', 'b4'], 'standard,double=2');
  expect([moves, input.pending?.text, input.men.b4, input.refused?.refusal]).toEqual([
    [],
    'a7xb4',
    undefined,
    'not-enemy',
  ]);
  input.handle({ kind: 'pick', point: 'b6' });
  expect(moves).toEqual(['a7xb4xb6']);
});

test('a move that waits for its second man is resumed, and can be taken back whole', () => {
  const { input } = clicks(TWO_MILLS, [], 'standard,double=2', 'a7xb4');
  expect(input.marks.removable?.toSorted()).toEqual(['b2', 'b6']);
  input.cancel();
  expect([input.pending, input.men.a7, input.men.b4]).toEqual([undefined, undefined, 'black']);
});

test('a mill that can take nothing is a whole move', () => {
  expect(clicks(TWO_MILLS, ['a7'], 'standard,take=free').moves).toEqual(['a7']);
});

test.each(['standard', 'lasker,double=2', 'morabaraba,double=2,take=free', 'six'])(
  'in %s, random clicks give only legal moves, and each does something or says why not',
  (rules) => {
    const { points } = GEOMETRIES[startPosition(rules).board];
    let state = 1;
    const anyPoint = () => points[(state = (state * 48271) % 0x7fffffff) % points.length] ?? 'a1';
    for (let game = 0; game < 4; game += 1) {
      let position = startPosition(rules);
      while (!position.outcome) {
        const before = position;
        const onmove = (move: string) => (position = playMove(before.text, move).after);
        const input = new MoveInput(before, { onmove });
        while (position === before) {
          const { selected, pending } = input;
          input.handle({ kind: 'pick', point: anyPoint() });
          const acted =
            position !== before || input.selected !== selected || input.pending !== pending;
          if (!acted) expect(input.refused?.refusal ?? 'illegal').not.toBe('illegal');
        }
      }
    }
  },
);
