import {
  legalSteps,
  nextRemovals,
  whyNotBegin,
  whyNotMove,
  type Point,
  type Position,
  type Refusal,
  type Step,
} from '../shared/wasm/rules.ts';
import type { Intent, Marks, Men, PendingStep } from './types.ts';
import { marksDuring, menOf } from './view.ts';

export interface InputListener {
  /** A whole legal move has been entered. */
  onmove(move: string): void;
  /** A step has closed a mill and waits for a removal, or has been taken back. */
  onpending?(step: PendingStep | undefined): void;
  onrefusal?(refusal: Refusal): void;
}

/**
 * Turns a board's intents into one whole move, asking the rules at each click.
 * It belongs to one position: make it in a `$derived`, and every new position starts afresh.
 */
export class MoveInput {
  selected = $state<Point>();
  pending = $state.raw<PendingStep>();
  /** Why the last click did nothing. */
  refused = $state.raw<{ point: Point; refusal: Refusal }>();

  readonly position: Position;
  /** Every step that may be made. */
  readonly steps: readonly Step[];
  readonly #listener: InputListener;

  /** `pending` resumes a move whose step has been made. */
  constructor(position: Position, listener: InputListener, pending?: string | null) {
    this.position = position;
    this.#listener = listener;
    this.steps = legalSteps(position.text);
    const [text, taken] = pending?.split('x') ?? [];
    const step = this.steps.find((step) => step.text === text && step.removable.length > 0);
    const first = step?.removable.find((point) => point === taken);
    this.pending = step && first ? this.#afterTaking(step, first) : step;
  }

  get men(): Men {
    return menOf(this.position, this.pending);
  }

  get marks(): Marks {
    const { selected, pending, refused } = this;
    if (pending) return { ...marksDuring(pending), removable: pending.removable, refused };
    const reach = this.steps.filter(({ from }) => from === selected).map(({ to }) => to);
    const movable = this.steps.flatMap(({ from }) => from ?? []);
    return { movable, selected, refused, ...(selected ? { targets: reach } : { open: reach }) };
  }

  readonly handle = (intent: Intent): void => {
    this.refused = undefined;
    if (intent.kind === 'cancel') this.cancel();
    else if (this.pending) this.#remove(this.pending, intent.point);
    else if (intent.kind === 'lift') this.#begin(intent.point);
    else if (intent.kind === 'drop') this.#drop(intent.point);
    else this.#pick(intent.point);
  };

  /** Puts down the selected man, or takes back a step that waits for its removal. */
  cancel(): void {
    this.selected = this.refused = undefined;
    if (this.pending) this.#setPending(undefined);
  }

  #pick(point: Point): void {
    const own = this.position[this.position.turn].men.includes(point);
    if (point === this.selected) this.selected = undefined;
    else if (this.selected && !own) this.#arrive(point);
    else this.#begin(point);
  }

  #drop(point: Point): void {
    if (this.selected && point !== this.selected) this.#arrive(point);
  }

  #begin(point: Point): void {
    this.selected = undefined;
    if (this.#refuses(point, whyNotBegin(this.position.text, point))) return;
    if (!this.steps.some(({ from }) => from === point)) return this.#arrive(point);
    this.selected = point;
  }

  #arrive(point: Point): void {
    const step = this.steps.find(({ from, to }) => from === this.selected && to === point);
    if (!step) {
      this.#refuses(point, whyNotMove(this.position.text, `${this.selected}-${point}`));
      return;
    }
    this.selected = undefined;
    if (step.removable.length > 0) this.#setPending(step);
    else this.#listener.onmove(step.text);
  }

  #remove(step: PendingStep, point: Point): void {
    const move = `${step.text}x${point}`;
    // A move that names one man twice is not even well formed.
    const refusal = point === step.taken ? 'not-enemy' : whyNotMove(this.position.text, move);
    if (this.#refuses(point, refusal)) return;
    const next = this.#afterTaking(step, point);
    if (next) return this.#setPending(next);
    this.pending = undefined;
    this.#listener.onmove(move);
  }

  /** Nothing if that makes the move whole. */
  #afterTaking(step: Step, taken: Point): PendingStep | undefined {
    const text = `${step.text}x${taken}`;
    const removable = nextRemovals(this.position.text, text);
    return removable.length > 0 ? { ...step, text, taken, removable } : undefined;
  }

  #setPending(step: PendingStep | undefined): void {
    this.pending = step;
    this.#listener.onpending?.(step);
  }

  #refuses(point: Point, refusal: Refusal | undefined): boolean {
    if (!refusal) return false;
    this.refused = { point, refusal };
    this.#listener.onrefusal?.(refusal);
    return true;
  }
}
