import type { Point } from '../shared/wasm/rules.ts';
import { distance, pointNear, SIZE, type Geometry, type Vector } from './geometry.ts';
import type { Intent } from './types.ts';

/** In CSS pixels. A finger that moves less than this has tapped. */
const SLOP = 7;

/** Turns pointer events into `lift` and `drop`. Taps are left to the click that follows them. */
export class Drag {
  held = $state.raw<{ from: Point; spot: Vector }>();
  #press: { pointer: number; from: Point; start: Vector; board: DOMRect } | undefined;
  #dragged = false;

  constructor(
    private readonly geometry: () => Geometry,
    private readonly report: (intent: Intent) => void,
  ) {}

  /** `from` is the man under the pointer, if it may be dragged. */
  press(event: PointerEvent, from: Point | undefined, board: DOMRect): void {
    if (!event.isPrimary) return;
    this.#dragged = false;
    if (!from || event.button !== 0) return;
    this.#press = { pointer: event.pointerId, from, board, start: { x: event.x, y: event.y } };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent): void {
    if (event.pointerId !== this.#press?.pointer) return;
    const { from, start, board } = this.#press;
    if (!this.#dragged && distance(start, event) < SLOP) return;
    if (!this.#dragged) this.report({ kind: 'lift', point: from });
    this.#dragged = true;
    const x = ((event.x - board.x) / board.width) * SIZE;
    const y = ((event.y - board.y) / board.height) * SIZE;
    this.held = { from, spot: { x, y } };
  }

  release(event: PointerEvent): void {
    if (event.pointerId !== this.#press?.pointer) return;
    const point =
      event.type === 'pointerup' && this.held && pointNear(this.geometry(), this.held.spot);
    this.#press = this.held = undefined;
    if (point) this.report({ kind: 'drop', point });
  }

  /** Whether this is the click that browsers send at the end of a drag. Keys send no `detail`. */
  caused(click: MouseEvent): boolean {
    return this.#dragged && click.detail > 0;
  }
}
