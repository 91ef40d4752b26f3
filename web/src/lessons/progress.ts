import { Progress } from '../exercises/progress.svelte.ts';
import type { Task } from '../exercises/task.ts';
import type { Lesson } from './course.ts';
import { checkLessonRecord, LESSONS_KEY, NO_LESSONS } from './progress-record.ts';

const progress = new Progress(LESSONS_KEY, NO_LESSONS, checkLessonRecord);

export const isStepDone = ({ id }: Task): boolean => progress.value.steps.includes(id);
export const isLessonDone = ({ steps }: Lesson): boolean => steps.every(isStepDone);

export function finishStep({ id }: Task): void {
  progress.update((record) => ({ ...record, steps: [...new Set([...record.steps, id])] }));
}
