import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BLOCKADE, storedGame } from '../../e2e/support/games.ts';
import { GameController } from './controller.svelte.ts';
import type { GameRecord } from './game-record.ts';
import { openGame } from './game.ts';
import { SAME_SCREEN, type Opponent } from './opponent.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** An opponent who answers when the test says so, as a person elsewhere would. */
function setUp(changes: Partial<GameRecord>) {
  const asked: { resolve: (move: string) => void; reject: (error: Error) => void }[] = [];
  const elsewhere: Opponent = {
    move: () => new Promise((resolve, reject) => asked.push({ resolve, reject })),
  };
  const device: { account?: string } = {};
  const controller = new GameController(openGame(storedGame(changes)), {
    opponentOf: ({ record }) => (record.opponent === 'friend' ? SAME_SCREEN : elsewhere),
    ownerAfterMove: ({ record }) => record.owner ?? device.account,
  });
  const events: string[] = [];
  controller.listen(({ type }) => events.push(type));
  const answer = (move: string, request = asked.at(-1)) => {
    request?.resolve(move);
    return vi.runAllTimersAsync();
  };
  return { controller, asked, answer, events, device, moves: () => controller.game.record.moves };
}

test('it asks its opponent after a move, and shows a mill before the removal', async () => {
  const { controller, answer, events, moves } = setUp({
    opponent: 'easy',
    moves: ['d2', 'a7', 'f4', 'd7'],
  });
  controller.play('b4');
  await answer('g7xb4');
  expect(moves().slice(4)).toEqual(['b4', 'g7xb4']);
  expect(events).toEqual(['changed', 'moved', 'stepped', 'changed', 'moved']);
});

test('two people at one screen play both sides, to the end', () => {
  const { controller, asked, events } = setUp({ moves: BLOCKADE.slice(0, -2) });
  BLOCKADE.slice(-2).forEach((move) => controller.play(move));
  expect(controller.game.record.result).toEqual({ winner: 'white', reason: 'blockade' });
  expect([asked, events.at(-1)]).toEqual([[], 'ended']);
});

test('an answer to a move that was taken back is dropped', async () => {
  const { controller, asked, answer, moves } = setUp({ opponent: 'easy' });
  controller.play('d2');
  controller.undo();
  controller.play('a1');
  await answer('d6', asked[0]);
  expect(moves()).toEqual(['a1']);
});

test('a failed or illegal answer is reported, and can be asked for again', async () => {
  const { controller, asked, answer, moves } = setUp({ opponent: 'easy' });
  controller.play('d2');
  asked[0]?.reject(new Error('no connection'));
  await vi.runAllTimersAsync();
  expect(controller.failure).toBe('no connection');
  controller.askOpponent();
  await answer('d2');
  expect(controller.failure).toContain('d2');
  controller.askOpponent();
  await answer('d6');
  expect([controller.failure, moves()]).toEqual([undefined, ['d2', 'd6']]);
});

test('a game stays with the first account that moves in it', async () => {
  const { controller, answer, device } = setUp({ opponent: 'easy' });
  const owners = [];
  for (const [account, move, reply] of [
    [undefined, 'd2', 'a7'],
    ['ann', 'f4', 'g1'],
    [undefined, 'b4', 'c5'],
    ['ben', 'd6', 'e3'],
  ] as const) {
    device.account = account;
    controller.play(move);
    await answer(reply);
    owners.push(controller.game.record.owner);
  }
  expect(owners).toEqual([undefined, 'ann', 'ann', 'ann']);
});
