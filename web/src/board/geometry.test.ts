import { expect, test } from 'vitest';
import type { Point } from '../wasm/rules.ts';
import { POINTS, pointNear, spotOf } from './geometry.ts';
import { Keyboard } from './keyboard.ts';
import { trackMen } from './tracking.ts';

test('the arrow keys reach every point', () => {
  const reached = new Set<Point | undefined>(['d6']);
  for (const point of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      reached.add(point && new Keyboard().follow(key, point));
    }
  }
  expect(reached).toEqual(new Set(POINTS));
});

test('an arrow crosses the middle, and stops at the edge', () => {
  expect(new Keyboard().follow('ArrowRight', 'c4')).toBe('e4');
  expect(new Keyboard().follow('ArrowUp', 'g7')).toBe('g7');
});

test('typing a name goes there, and a name that is no point goes nowhere', () => {
  const keyboard = new Keyboard();
  expect([...'F2d4'].map((key) => keyboard.follow(key, 'a1'))).toEqual([
    'a1',
    'f2',
    'a1',
    undefined,
  ]);
});

test('a man let go near a point lands there, and one let go in the middle does not', () => {
  const { x, y } = spotOf('b4');
  expect(pointNear({ x: x + 40, y: y - 30 })).toBe('b4');
  expect(pointNear({ x: 350, y: 350 })).toBeUndefined();
});

test('a man keeps its identity through a move, and a taken man loses it', () => {
  const before = trackMen([], { a7: 'white', g7: 'white', a1: 'black' });
  const after = trackMen(before, { a7: 'white', g4: 'white' });
  expect(after).toEqual([before[0], { ...before[1], point: 'g4' }]);
});
