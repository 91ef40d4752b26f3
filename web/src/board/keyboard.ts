import type { Point } from '../wasm/rules.ts';
import { FILES, POINTS, pointToward, type Spot } from './geometry.ts';

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves the focus over the board: by the arrow keys, or by typing a point's name. */
export class Keyboard {
  #file = '';

  /** The point to focus after this key, or `undefined` when the key means nothing here. */
  follow(key: string, focus: Point): Point | undefined {
    const typed = this.#file + key;
    this.#file = FILES.includes(key.toLowerCase()) ? key.toLowerCase() : '';
    const arrow = ARROWS[key];
    if (arrow) return pointToward(focus, arrow) ?? focus;
    return this.#file ? focus : POINTS.find((point) => point === typed);
  }
}
