// Seeded histories on three devices. `MERELS_HISTORIES` runs more of them.

import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../src/game/game-record.ts';
import { afterGame, fresh, type AdaptiveRecord } from '../src/services/adaptive/adaptive-record.ts';
import {
  NO_PUZZLES,
  withResult,
  type PuzzleRecord,
} from '../src/services/progress/puzzle-record.ts';
import { test } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';
import { PLACED, storedGame } from './support/games.ts';
import { accountOf, SimulatedDevice, type Mishap } from './support/simulated-device.ts';

const HISTORIES = Number(process.env.MERELS_HISTORIES ?? 15);
const STEPS = 90;
const MISHAPS: Mishap[] = ['request lost', 'reply lost', 'sent twice', 'old reply', 'sent late'];

const hex = (number: number) => number.toString(16).padStart(16, '0');
const gamesOf = ({ data }: SimulatedDevice) =>
  [...data].flatMap(([key, game]) => (key.startsWith('games/') ? (game as GameRecord) : []));
const put = (device: SimulatedDevice, game: GameRecord) =>
  device.data.set(`games/${game.id}`, game);
const stateOf = ({ data }: SimulatedDevice) => JSON.parse(JSON.stringify(Object.fromEntries(data)));
const leadsTo = (earlier: GameRecord, game: GameRecord) =>
  earlier.seed === game.seed && earlier.moves.every((move, index) => game.moves[index] === move);

function change<Data>(
  { data }: SimulatedDevice,
  key: string,
  initial: Data,
  next: (data: Data) => Data,
) {
  data.set(key, next((data.get(key) as Data | undefined) ?? initial));
}

async function settleDown(devices: SimulatedDevice[]) {
  for (const device of [...devices, ...devices, ...devices]) await device.sync();
}

/** What three devices do, and what must be left of it. */
class History {
  /** Every state of a game that was played, and that nobody who saw it has deleted or taken back. */
  played: GameRecord[] = [];
  readonly deleted = new Set<string>();
  /** By a game's seed, the devices that changed it. */
  readonly hands = new Map<string, Set<SimulatedDevice>>();
  readonly done = { lessons: [] as string[], puzzles: [] as string[], adaptive: [] as string[] };

  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<Item>(items: Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  async act(device: SimulatedDevice, step: number): Promise<unknown> {
    const [choice, id] = [this.below(20), hex(step)];
    if (choice < 7) return device.sync(() => MISHAPS[this.below(MISHAPS.length * 2)]);
    if (choice < 16) return this.#play(device, choice, step);
    if (choice === 16) {
      this.done.lessons.push(id);
      return change(device, 'lessons', { steps: [] as string[] }, ({ steps }) => ({
        steps: [...steps, id],
      }));
    }
    if (choice === 17) {
      this.done.puzzles.push(id);
      const result = step % 2 ? 'solved' : 'failed';
      return change(device, 'puzzles', NO_PUZZLES, (record) =>
        withResult(record, { id, rating: 1000 }, result),
      );
    }
    if (choice === 18) return device.data.set('settings/scheme', id);
    this.done.adaptive.push(id);
    const result = { winner: step % 2 ? 'white' : 'black', reason: 'resignation' } as const;
    const game = storedGame({ opponent: 'adaptive', seed: id, moves: PLACED, result });
    return change(device, 'adaptive', fresh(), (record) => afterGame(record, game));
  }

  #play(device: SimulatedDevice, choice: number, step: number) {
    const known = choice > 7 ? this.pick(gamesOf(device)) : undefined;
    const game = known ?? storedGame({ id: hex(step), seed: hex(step) });
    this.hands.set(game.seed, (this.hands.get(game.seed) ?? new Set()).add(device));
    if (known && choice >= 14) this.played = this.played.filter((state) => !leadsTo(state, game));
    if (known && choice === 15) {
      this.deleted.add(game.id);
      return device.data.delete(`games/${game.id}`);
    }
    const kept = choice === 14 ? game.moves.slice(0, -1) : game.moves;
    const next = { ...game, moves: [...kept, `move ${step}`], updated: step };
    this.played.push(next);
    return put(device, next);
  }
}

test('three devices end alike and lose nothing, whatever becomes of their requests', async ({
  server,
}) => {
  test.setTimeout(HISTORIES * 8000);
  let copies = 0;
  for (let seed = 1; seed <= HISTORIES; seed++) {
    const account = await accountOf(await server.addPlayer(`player-${seed}`));
    const [history, first] = [new History(seed * 7919), new SimulatedDevice(account)];
    const devices = [first, new SimulatedDevice(account), new SimulatedDevice(account)];
    for (let step = 1; step <= STEPS; step++)
      await history.act(history.pick(devices) ?? first, step);
    const newcomer = new SimulatedDevice(account);
    await settleDown([...devices, newcomer]);

    const [games, state] = [gamesOf(newcomer), stateOf(newcomer)];
    copies += games.filter(({ id, seed }) => id !== seed).length;
    const sorted = (ids: string[] = []) => ids.toSorted();
    expect({
      seed,
      alike: devices.every((device) => isDeepStrictEqual(stateOf(device), state)),
      lost: history.played.filter((played) => !games.some((game) => leadsTo(played, game))),
      back: games.filter(({ id }) => history.deleted.has(id)),
      needlessCopies: games.filter(
        ({ id, seed }) => id !== seed && history.hands.get(seed)?.size === 1,
      ),
      lessons: sorted(state.lessons?.steps),
      puzzles: sorted(Object.keys((state.puzzles as PuzzleRecord | undefined)?.results ?? {})),
      adaptive: sorted((state.adaptive as AdaptiveRecord | undefined)?.counted),
    }).toEqual({ seed, alike: true, lost: [], back: [], needlessCopies: [], ...history.done });
  }
  expect(copies).toBeGreaterThan(HISTORIES);
});

test('what a server or web storage has lost comes back', async ({ server }) => {
  const device = new SimulatedDevice(await accountOf(await server.addPlayer('Ann')));
  put(device, storedGame({ moves: PLACED }));
  device.data.set('lessons', { steps: ['a', 'b'] });
  await device.sync();
  const whole = stateOf(device);
  device.data.set('lessons', { steps: [] });
  // As empty as a backup from before the first game.
  device.account = await accountOf(await server.addPlayer('Restored'));
  const other = new SimulatedDevice(device.account);
  await settleDown([device, other]);
  expect([stateOf(device), stateOf(other)]).toEqual([whole, whole]);
});

test('a device keeps what is too large to send, and waits with what it cannot read', async ({
  server,
}) => {
  const account = await accountOf(await server.addPlayer('Ann'));
  const [newer, older] = [new SimulatedDevice(account), new SimulatedDevice(account)];
  const { lessons } = older.kinds;
  delete older.kinds.lessons;
  newer.data.set('lessons', { steps: ['a'] });
  put(newer, storedGame({ id: 'long', moves: Array(60_000).fill('a1-d1') }));
  expect(await newer.sync()).toMatchObject({ left: ['games/long'] });
  await older.sync();
  expect([gamesOf(newer).length, stateOf(older)]).toEqual([1, {}]);
  Object.assign(older.kinds, { lessons });
  await older.sync();
  expect(stateOf(older)).toEqual({ lessons: { steps: ['a'] } });
});

test('past the quota every game stays on the device, and goes up once there is room', async ({
  server,
}) => {
  const device = new SimulatedDevice(await accountOf(await server.addPlayer('Ann')));
  const start = 'x'.repeat(250_000);
  for (let index = 0; index < 86; index++) put(device, storedGame({ id: `game-${index}`, start }));
  expect(await device.sync()).toMatchObject({
    left: ['games/game-83', 'games/game-84', 'games/game-85'],
  });
  expect(gamesOf(device)).toHaveLength(86);
  for (const index of [0, 1, 2]) device.data.delete(`games/game-${index}`);
  expect(await device.sync()).toMatchObject({ left: [] });
});
