import type { Task } from '../exercises/task.ts';
import { t as rules } from '../messages/rule-lessons.ts';
import { t as tactics } from '../messages/tactic-lessons.ts';
import data from './lessons.json?raw';

export interface Lesson {
  id: string;
  steps: [Task, ...Task[]];
}

export interface LessonWords {
  title: string;
  summary: string;
  /** By the step's id: what to do, what to know for it, and what to remember afterwards. */
  steps: Record<string, [task: string, intro: string, moral: string]>;
}

export const LESSONS: readonly Lesson[] = JSON.parse(data);

export const PARTS = {
  rules: LESSONS.filter(({ id }) => id in rules),
  tactics: LESSONS.filter(({ id }) => id in tactics),
};

export function wordsOf({ id }: Lesson): LessonWords {
  const words = rules[id] ?? tactics[id];
  if (!words) throw new Error(`the lesson ${id} has no words`);
  return words;
}

export const lessonAfter = (lesson: Lesson): Lesson | undefined =>
  LESSONS[LESSONS.indexOf(lesson) + 1];
