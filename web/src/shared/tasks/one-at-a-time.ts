import { taskQueue } from './queue.ts';

/** Runs the task on each call, but never twice at once. Calls during a run share one further run. */
export function oneAtATime(task: () => Promise<void>): () => Promise<void> {
  const inTurn = taskQueue();
  let next: Promise<void> | undefined;
  return () =>
    (next ??= inTurn(() => {
      next = undefined;
      return task();
    }));
}
