// The lessons and puzzles, and how to play them on the page.

import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Answer, Task } from '../../src/widgets/exercises/task.ts';
import type { Device, PlayPage } from './play-page.ts';

const read = (path: string) =>
  JSON.parse(readFileSync(new URL(`../../../content/${path}`, import.meta.url), 'utf8'));

export const LESSONS: { id: string; steps: Task[] }[] = read('lessons.json');
export const PUZZLES: (Task & { theme: string; rating: number })[] = read('puzzles.json');

export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new Error('there is no such lesson or puzzle');
  return item;
}

export const stepsOf = (lesson: string) => found(LESSONS.find(({ id }) => id === lesson)).steps;

/** Plays the last of the right moves at each step, which is not the one that the app would show. */
export async function solve(play: PlayPage, task: Task, device?: Device): Promise<void> {
  const moves: string[] = [];
  for (let answer: Answer | undefined = task.answers.at(-1); answer !== undefined;) {
    await play.expectBoard(moves, task.position);
    const [move, reply, then]: [string, string?, Answer[]?] =
      typeof answer === 'string' ? [answer] : answer;
    await play.enter(move, device);
    moves.push(move, ...(reply ? [reply] : []));
    answer = then?.at(-1);
  }
  await play.expectBoard(moves, task.position);
}

/** Asserts that the board, all the coach's words and the controls are in view. */
export async function expectAllInView(page: Page, where: string): Promise<void> {
  const faults = await page.evaluate(() => {
    const edge = document.querySelector('main')?.getBoundingClientRect();
    const parts = document.querySelectorAll(
      '.layout :is(.head, .board, .lead, .controls, [role=status])',
    );
    if (parts.length < 5) return ['a part is missing'];
    return [...parts]
      .filter((part) => {
        const { bottom, right } = part.getBoundingClientRect();
        const outside = !edge || bottom > edge.bottom + 1 || right > edge.right + 1;
        return outside || part.scrollHeight > part.clientHeight + 1;
      })
      .map((part) => `${part.className}: ${part.textContent}`);
  });
  expect.soft(faults, where).toEqual([]);
}

/** One that a single move solves, in every release. */
export const PUZZLE = { id: '273kfj', move: 'g1' };
