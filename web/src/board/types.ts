import type { Point, Side, Step } from '../shared/wasm/rules.ts';

export type Men = Partial<Record<Point, Side>>;

/** A step that has closed a mill, and waits for one of `removable` to be taken. */
export interface PendingStep extends Step {
  /** The first of two men, once it is gone. `text` then includes it. */
  taken?: Point;
}

export interface MoveMark {
  from?: Point;
  to: Point;
  removed?: readonly Point[];
}

/** What the board draws besides the men. It does not ask whether any of it is true. */
export interface Marks {
  /** Men that can be picked up and dragged. */
  movable?: readonly Point[];
  /** Empty points that take a man from the hand. They show only under the pointer. */
  open?: readonly Point[];
  selected?: Point;
  targets?: readonly Point[];
  removable?: readonly Point[];
  mills?: readonly (readonly Point[])[];
  last?: MoveMark;
  hint?: MoveMark;
  /** Points to look at, empty or not. */
  focus?: readonly Point[];
  /** Shakes once for each new object. */
  refused?: { point: Point };
  /** This side's men cheer. */
  winner?: Side;
}

/** `pick` is a click, tap or key on a point. A drag is `lift`, and then `drop` if it ends on a point. */
export type Intent = { kind: 'pick' | 'lift' | 'drop'; point: Point } | { kind: 'cancel' };

/** What a screen reader hears of the board. */
export interface BoardWords {
  label: string;
  /** How to use the keyboard on it. */
  keys: string;
  point(point: Point, men: Men, marks: Marks): string;
  men(men: Men, points: readonly Point[]): string;
}
