import { Attempt, type AttemptEvent } from '../exercises/attempt.svelte.ts';
import { Progress } from '../exercises/progress.svelte.ts';
import { dailyPuzzle } from './choosing.ts';
import type { Puzzle } from './collection.ts';
import { checkPuzzleRecord, NO_PUZZLES, withPuzzleFinished } from './progress-record.ts';
import { withResult, type Result } from './progress-record.ts';

export const progress = new Progress('merels.puzzles', NO_PUZZLES, checkPuzzleRecord);

const RESULT_OF: Record<AttemptEvent, Result> = {
  hinted: 'helped',
  missed: 'failed',
  'gave-up': 'failed',
  solved: 'solved',
};

/** A puzzle on the board, and what it does to the player's record. */
export class Training {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  /** Set when this is the first try, as soon as it is decided: a reload cannot undo a mistake. */
  scored = $state.raw<{ result: Result; change: number }>();
  #sawSolution = false;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.attempt = new Attempt(puzzle, (event) => this.#note(event));
  }

  #note(event: AttemptEvent): void {
    this.#score(RESULT_OF[event]);
    this.#sawSolution ||= event === 'gave-up';
    if (event === 'solved' && !this.#sawSolution) this.#finish(Date.now());
  }

  #score(result: Result): void {
    progress.update((before) => {
      const after = withResult(before, this.puzzle, result);
      if (after !== before) this.scored = { result, change: after.rating - before.rating };
      return after;
    });
  }

  #finish(time: number): void {
    const daily = this.puzzle === dailyPuzzle(time) && { daily: this.puzzle.id };
    progress.update((record) => ({ ...withPuzzleFinished(record, time), ...daily }));
  }
}
