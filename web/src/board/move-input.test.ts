import { expect, test } from 'vitest';
import { playMove, readPosition, startPosition, type Point } from '../shared/wasm/rules.ts';
import { NINE_MENS_MORRIS } from './geometry.ts';
import { MoveInput } from './move-input.svelte.ts';

const MOVING = 'WW./B../..B/.....W/W../BB./... w 0 0 0';

function clicks(position: string, points: Point[]) {
  const moves: string[] = [];
  const input = new MoveInput(readPosition(position), { onmove: (move) => moves.push(move) });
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

test('random clicks give only legal moves, and each does something or says why not', () => {
  let state = 1;
  const anyPoint = () =>
    NINE_MENS_MORRIS.points[(state = (state * 48271) % 0x7fffffff) % 24] ?? 'a1';
  for (let game = 0; game < 10; game += 1) {
    let position = startPosition();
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
});
