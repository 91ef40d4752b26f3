import { expect, test } from 'vitest';
import { taskQueue } from './queue.ts';

test('tasks run in turn, and one that fails holds up no other', async () => {
  const [inTurn, begun] = [taskQueue(), [] as string[]];
  const slow = inTurn(async () => {
    await new Promise((done) => setTimeout(done));
    begun.push('slow');
    throw new Error('failed');
  });
  const quick = inTurn(() => begun.push('quick'));
  await expect(slow).rejects.toThrow('failed');
  expect(await quick).toBe(2);
});
