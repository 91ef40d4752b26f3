// Where things are drawn. The board is a square of `SIZE` units, whatever its size on the screen.

import type { Point } from '../wasm/rules.ts';

export const SIZE = 700;
export const CELL = 96;
const MARGIN = (SIZE - 6 * CELL) / 2;

export const FILES = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

/** In reading order. */
export const POINTS =
  'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'.split(' ') as Point[];

export interface Spot {
  x: number;
  y: number;
}

/** The coordinate of the nth file from the left, or the nth rank from the top. */
export const gridLine = (index: number) => MARGIN + index * CELL;

export function spotOf(point: Point): Spot {
  return { x: gridLine(FILES.indexOf(point.charAt(0))), y: gridLine(7 - Number(point.charAt(1))) };
}

/** An SVG path through the points. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points
    .map(spotOf)
    .map(({ x, y }) => `${x} ${y}`)
    .join('L')}`;
}

export const LINES = [
  'a7 g7 g1 a1 a7',
  'b6 f6 f2 b2 b6',
  'c5 e5 e3 c3 c5',
  'd7 d5',
  'd3 d1',
  'a4 c4',
  'e4 g4',
]
  .map((line) => pathThrough(line.split(' ') as Point[]))
  .join('');

/** The CSS `transform` that takes a box of one cell from the top left corner to the spot. */
export function cellTransform({ x, y }: Spot): string {
  return `translate(${(x / CELL - 0.5) * 100}%, ${(y / CELL - 0.5) * 100}%)`;
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

function cheapest(cost: (spot: Spot) => number): Point | undefined {
  const costs = POINTS.map((point) => cost(spotOf(point)));
  const least = Math.min(...costs);
  return least === Infinity ? undefined : POINTS[costs.indexOf(least)];
}

/** The point that a man let go here is meant for, if any is close. */
export function pointNear(spot: Spot): Point | undefined {
  return cheapest((other) =>
    distance(spot, other) < 0.8 * CELL ? distance(spot, other) : Infinity,
  );
}

/** Where an arrow key leads: the next point straight ahead, or else the nearest one that way. */
export function pointToward(from: Point, direction: Spot): Point | undefined {
  const origin = spotOf(from);
  return cheapest(({ x, y }) => {
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    return ahead > 0 ? ahead + aside * SIZE : Infinity;
  });
}

/** The part of the board that holds the points, with room for their marks. */
export function frameAround(points: readonly Point[]): Spot & { width: number; height: number } {
  const [xs, ys] = [points.map((point) => spotOf(point).x), points.map((point) => spotOf(point).y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}
