import { checkRecord, isText, listOf } from '../storage/checks.ts';

export const LESSONS_KEY = 'merels.lessons';

export interface LessonRecord {
  format: 1;
  /** The ids of the finished steps, those that this release does not know included. */
  steps: string[];
}

export const NO_LESSONS: LessonRecord = { format: 1, steps: [] };

export const checkLessonRecord = (value: unknown) =>
  checkRecord<LessonRecord>(value, 1, { steps: listOf(isText) });
