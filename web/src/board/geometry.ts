// Where things are drawn. The board is a square of `SIZE` units, whatever its size on the screen.

import type { Board, Point } from '../shared/wasm/rules.ts';

export const SIZE = 700;
export const CELL = 96;
const MARGIN = (SIZE - 6 * CELL) / 2;

export const FILES = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

/** What a board consists of. Every board lies on the same grid of seven files and ranks. */
export interface Geometry {
  /** In reading order. */
  points: readonly Point[];
  /** Each is drawn through its points in turn. */
  lines: readonly (readonly Point[])[];
}

const named = (text: string) => text.split(' ') as Point[];

export const NINE_MENS_MORRIS: Geometry = {
  points: named('a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'),
  lines: [
    'a7 g7 g1 a1 a7',
    'b6 f6 f2 b2 b6',
    'c5 e5 e3 c3 c5',
    'd7 d5',
    'd3 d1',
    'a4 c4',
    'e4 g4',
  ].map(named),
};

export const GEOMETRIES: Record<Board, Geometry> = {
  nine: NINE_MENS_MORRIS,
  twelve: {
    points: NINE_MENS_MORRIS.points,
    lines: [...NINE_MENS_MORRIS.lines, ...['a7 c5', 'g7 e5', 'a1 c3', 'g1 e3'].map(named)],
  },
  six: {
    points: named('b6 d6 f6 c5 d5 e5 b4 c4 e4 f4 c3 d3 e3 b2 d2 f2'),
    lines: ['b6 f6 f2 b2 b6', 'c5 e5 e3 c3 c5', 'd6 d5', 'd3 d2', 'b4 c4', 'e4 f4'].map(named),
  },
};

export interface Vector {
  x: number;
  y: number;
}

/** The coordinate of the nth file from the left, or the nth rank from the top. */
const gridLine = (index: number) => MARGIN + index * CELL;

export function spotOf(point: Point): Vector {
  return { x: gridLine(FILES.indexOf(point.charAt(0))), y: gridLine(7 - Number(point.charAt(1))) };
}

/** An SVG path through the points. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points
    .map(spotOf)
    .map(({ x, y }) => `${x} ${y}`)
    .join('L')}`;
}

export const linesPath = ({ lines }: Geometry): string => lines.map(pathThrough).join('');

/** The CSS `transform` that takes a box of one cell from the top left corner to the spot. */
export function cellTransform({ x, y }: Vector): string {
  return `translate(${(x / CELL - 0.5) * 100}%, ${(y / CELL - 0.5) * 100}%)`;
}

export const distance = (a: Vector, b: Vector) => Math.hypot(a.x - b.x, a.y - b.y);

function cheapest({ points }: Geometry, cost: (spot: Vector) => number): Point | undefined {
  const costs = points.map((point) => cost(spotOf(point)));
  const least = Math.min(...costs);
  return least === Infinity ? undefined : points[costs.indexOf(least)];
}

/** The point that a man let go here is meant for, if any is close. */
export function pointNear(geometry: Geometry, spot: Vector): Point | undefined {
  return cheapest(geometry, (other) =>
    distance(spot, other) < 0.8 * CELL ? distance(spot, other) : Infinity,
  );
}

/** Where an arrow key leads: the next point straight ahead, or else the nearest one that way. */
export function pointToward(geometry: Geometry, from: Point, direction: Vector): Point | undefined {
  const origin = spotOf(from);
  return cheapest(geometry, ({ x, y }) => {
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    return ahead > 0 ? ahead + aside * SIZE : Infinity;
  });
}

/** The part of the board that holds the points, with room for their marks. */
export function frameAround(points: readonly Point[]): Vector & { width: number; height: number } {
  const [xs, ys] = [points.map((point) => spotOf(point).x), points.map((point) => spotOf(point).y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/** Where to lay something over the board, up and to the right of a point by `aside`, for CSS. */
export function placeOver({ points }: Geometry, point: Point, aside: number) {
  const [{ x, y }, frame] = [spotOf(point), frameAround(points)];
  return {
    left: `${((x + aside - frame.x) / frame.width) * 100}%`,
    top: `${((y - aside - frame.y) / frame.height) * 100}%`,
  };
}

/** The names of the files along the bottom edge and of the ranks along the left, each at its middle. */
export function coordinatesOf({ points }: Geometry): (Vector & { text: string })[] {
  const frame = frameAround(points);
  const inset = frame.width / 54;
  const labels = points.flatMap((point) => [
    { text: point.charAt(0), x: spotOf(point).x, y: frame.y + frame.height - inset },
    { text: point.charAt(1), x: frame.x + inset, y: spotOf(point).y },
  ]);
  return [...new Map(labels.map((label) => [label.text, label])).values()];
}
