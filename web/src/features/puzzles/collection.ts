import type { Task } from '../../widgets/exercises/task.ts';
import data from '../../../../content/puzzles.json?raw';

export const THEMES = [
  'double-threat',
  'swinging-mill',
  'blockade',
  'sacrifice',
  'only-defence',
  'flying',
  'placing',
] as const;

export type Theme = (typeof THEMES)[number];

export interface Puzzle extends Task {
  theme: Theme;
  /** How hard it is: a computed estimate. */
  rating: number;
}

export const PUZZLES: readonly [Puzzle, ...Puzzle[]] = JSON.parse(data);
