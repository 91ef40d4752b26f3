// The finished games online that this device keeps, so that they can be reviewed with no connection.

import { api } from '../../api/client.ts';
import { seatOf } from '../../api/online-game.ts';
import { resultOf } from '../../api/result.ts';
import type { OnlineGame } from '../../api/types.ts';
import { formatFor } from '../../game/stored-rules.ts';
import { idOf, isObject } from '../../shared/schema/versioned.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { publishChanges } from '../../storage/changes.ts';
import { database } from '../../storage/database.ts';
import { identity } from '../identity/identity.svelte.ts';
import { ownDatabase, personal } from '../identity/personal.ts';
import { endingOf, timeControlOf } from './facts.ts';
import { myGames } from './my-games.svelte.ts';
import { readDeletedGames, type FinishedGame } from './records.ts';

/** The server still has these, and would bring them back. */
export const deletedGames = personal<{ format: 1; ids: string[] }>({
  key: 'merels.online-deleted',
  read: readDeletedGames,
  initial: () => ({ format: 1, ids: [] }),
});

const isDeleted = (id: string) => deletedGames.latest().ids.includes(id);

/** None of a game that goes on or was aborted. */
export function finishedGameOf(game: OnlineGame): FinishedGame | undefined {
  const { id, rules, rated, white, black, moves } = game;
  const result = endingOf(game);
  if (!result || !white || !black) return undefined;
  const seat = ({ name, guest, rating }: typeof white) => ({ name, guest, rating });
  const side = seatOf(game, myGames.playerId) ?? null;
  return {
    format: formatFor(rules),
    id,
    rules,
    rated,
    owner: side && (game[side]?.id ?? null),
    side,
    white: seat(white),
    black: seat(black),
    moves,
    clock: timeControlOf(game),
    timesMs: game.times_ms,
    result,
    started: Date.parse(game.created_at),
    ended: Date.parse(game.ended_at ?? game.created_at),
  };
}

/** Stores those that are the player's own. Where storage fails, the server still has them. */
export async function keepFinished(games: readonly OnlineGame[]): Promise<void> {
  const records = games
    .flatMap((game) => finishedGameOf(game) ?? [])
    .filter(({ id, side }) => side && !isDeleted(id));
  if (records.length > 0) await write(records).catch(() => undefined);
}

async function write(records: FinishedGame[]): Promise<void> {
  const person = identity.id;
  const { store, done } = (await database(person)).transaction('online', 'readwrite');
  const put = async (record: FinishedGame) => {
    const stored = await store.get(record.id);
    const later = isObject(stored) && Number(stored.format) > record.format;
    if (!later) await store.put(record);
  };
  await Promise.all([...records.map(put), done]);
  publishChanges(person, [{ store: 'online' }]);
  if (person) await takeFromGuest(records);
}

/** A guest's games go with them when they sign in. Their opponent's copy, at this device, stays. */
async function takeFromGuest(records: FinishedGame[]): Promise<void> {
  const { store, done } = (await database()).transaction('online', 'readwrite');
  const take = async ({ id, side }: FinishedGame) => {
    const stored = await store.get(id);
    if (isObject(stored) && stored.side === side) await store.delete(id);
  };
  await Promise.all([...records.map(take), done]);
}

/** Fetches the games that ended elsewhere or while the player was away. */
export const fetchFinished = oneAtATime(async () => {
  const player = myGames.playerId;
  if (!player) return;
  const stored = await readFinishedGames().catch(() => []);
  // One that was kept for the guest, or for the opponent at this device, is fetched again.
  const known = new Set(stored.filter((game) => isObject(game) && game.owner === player).map(idOf));
  const games: OnlineGame[] = [];
  for (let after: string | undefined; ;) {
    const query = { after };
    const { data } = await resultOf(api.GET('/api/v1/games/finished', { params: { query } }));
    // All or nothing, or a later run would stop at the newest and leave a gap behind them.
    if (!data || player !== myGames.playerId) return;
    games.push(...data.games);
    const oldest = data.games.at(-1)?.id ?? '';
    if (!data.next || known.has(oldest) || isDeleted(oldest)) return keepFinished(games);
    after = data.next;
  }
});

export async function readFinishedGames(): Promise<unknown[]> {
  const stored = await (await ownDatabase()).getAll('online');
  return stored.filter((game) => !isDeleted(idOf(game)));
}

export async function readFinished(id: string): Promise<unknown> {
  return (await ownDatabase()).get('online', id);
}

/** Rejects when storage fails. */
export async function deleteFinished(id: string): Promise<void> {
  deletedGames.update((record) => ({ ...record, ids: [...record.ids, id] }));
  await (await ownDatabase()).delete('online', id);
  publishChanges(identity.id, [{ store: 'online' }]);
}
