import { progressStore } from './progress-store.ts';
import { NO_PUZZLES, readPuzzleRecord } from './puzzle-record.ts';

export const puzzleProgress = progressStore('merels.puzzles', NO_PUZZLES, readPuzzleRecord);
