import type { Point, Side } from '../shared/wasm/rules.ts';
import { distance, spotOf } from './geometry.ts';
import type { Men } from './types.ts';

/** A man with an identity, so that it can be seen to glide. */
export interface TrackedMan {
  id: number;
  side: Side;
  point: Point;
}

let nextId = 0;

/**
 * Follows the men from one picture to the next: a man that has left its point is taken to be the
 * nearest newcomer of its side. Order is kept, since moving an element in the page ends its glide.
 */
export function trackMen(before: readonly TrackedMan[], men: Men): TrackedMan[] {
  const left = new Set(before.filter(({ side, point }) => men[point] !== side));
  const moved = new Map<TrackedMan, Point>();
  const placed: TrackedMan[] = [];
  for (const [point, side] of Object.entries(men) as [Point, Side][]) {
    if (before.some((man) => man.point === point && man.side === side)) continue;
    const away = (man: TrackedMan) => distance(spotOf(man.point), spotOf(point));
    const [mover] = [...left].filter((man) => man.side === side).sort((a, b) => away(a) - away(b));
    if (mover) {
      left.delete(mover);
      moved.set(mover, point);
    } else {
      placed.push({ id: nextId++, side, point });
    }
  }
  const staying = before.filter((man) => !left.has(man));
  return [...staying.map((man) => ({ ...man, point: moved.get(man) ?? man.point })), ...placed];
}
