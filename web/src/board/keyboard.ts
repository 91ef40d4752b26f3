import type { Point } from '../shared/wasm/rules.ts';
import { FILES, pointToward, type Geometry, type Vector } from './geometry.ts';

const ARROWS: Record<string, Vector> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves the focus over the board: by the arrow keys, or by typing a point's name. */
export class Keyboard {
  /** What has been typed, as long as it names no point. */
  #typed = '';

  constructor(private readonly geometry: Geometry) {}

  /** The point to focus after this key, or `undefined` when the key leads nowhere. */
  follow(key: string, focus: Point): Point | undefined {
    const arrow = ARROWS[key];
    if (arrow) return this.#arrive(pointToward(this.geometry, focus, arrow) ?? focus);
    if (key.length > 1) return undefined;
    const character = key.toLowerCase();
    const isFile = FILES.includes(character);
    this.#typed = isFile ? character : this.#typed.slice(-7) + character;
    const point = this.geometry.points.find((point) => point === this.#typed);
    return point ? this.#arrive(point) : isFile ? focus : undefined;
  }

  /** Forgets what was typed in vain, and returns it: the point in focus is not the one meant. */
  takeMistyped(): string {
    const typed = this.#typed;
    this.#typed = '';
    return typed;
  }

  #arrive(point: Point): Point {
    this.#typed = '';
    return point;
  }
}
