import { expect, test } from 'vitest';
import type { Point } from '../shared/wasm/rules.ts';
import { NINE_MENS_MORRIS, pointNear, spotOf } from './geometry.ts';
import { Keyboard } from './keyboard.ts';
import { trackMen } from './tracking.ts';

test('the arrow keys reach every point', () => {
  const reached = new Set<Point | undefined>(['d6']);
  for (const point of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      reached.add(point && new Keyboard(NINE_MENS_MORRIS).follow(key, point));
    }
  }
  expect(reached).toEqual(new Set(NINE_MENS_MORRIS.points));
});

test('an arrow crosses the middle, and stops at the edge', () => {
  expect(new Keyboard(NINE_MENS_MORRIS).follow('ArrowRight', 'c4')).toBe('e4');
  expect(new Keyboard(NINE_MENS_MORRIS).follow('ArrowUp', 'g7')).toBe('g7');
});

test('typing a name goes there, and a name that is no point goes nowhere', () => {
  const keyboard = new Keyboard(NINE_MENS_MORRIS);
  expect([...'F2d4'].map((key) => keyboard.follow(key, 'a1'))).toEqual([
    'a1',
    'f2',
    'a1',
    undefined,
  ]);
});

test('a man let go near a point lands there, and one let go in the middle does not', () => {
  const { x, y } = spotOf('b4');
  expect(pointNear(NINE_MENS_MORRIS, { x: x + 40, y: y - 30 })).toBe('b4');
  expect(pointNear(NINE_MENS_MORRIS, { x: 350, y: 350 })).toBeUndefined();
});

test('a man keeps its identity through a move, and a taken man loses it', () => {
  const before = trackMen([], { a7: 'white', g7: 'white', a1: 'black' });
  const after = trackMen(before, { a7: 'white', g4: 'white' });
  expect(after).toEqual([before[0], { ...before[1], point: 'g4' }]);
});

test.each([
  ['d4', 'd4'],
  ['d', 'd'],
  ['h9', 'h9'],
  ['d4f2', ''],
])('after typing %s, “%s” stands against the point in focus', (keys, mistyped) => {
  const keyboard = new Keyboard(NINE_MENS_MORRIS);
  for (const key of keys) keyboard.follow(key, 'd2');
  expect([keyboard.takeMistyped(), keyboard.takeMistyped()]).toEqual([mistyped, '']);
});

test('on a board with fewer points, keys and drops keep to those', () => {
  const inner = {
    points: NINE_MENS_MORRIS.points.filter((point) => !/[ag17]/.test(point)),
    lines: [],
  };
  expect(new Keyboard(inner).follow('ArrowUp', 'd6')).toBe('d6');
  expect(pointNear(inner, spotOf('a7'))).toBeUndefined();
});
