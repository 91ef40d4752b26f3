// Games in the database. Every function rejects when storage fails; `saving.svelte.ts` copes with that.

import type { GameRecord } from '../../game/game-record.ts';
import { winOf } from '../../game/win-record.ts';
import { isObject } from '../../shared/schema/versioned.ts';
import { publishChange } from '../../storage/changes.ts';
import { database } from '../../storage/database.ts';
import { durability } from './durability.svelte.ts';

const LAST_GAME = 'last-game';

/**
 * Writes a game and the win that it has earned, both or neither.
 * Returns false, having written nothing, when this revision or a later one is there already.
 */
export async function writeGame(game: GameRecord): Promise<boolean> {
  const transaction = (await database()).transaction(['games', 'wins'], 'readwrite');
  const [games, wins] = [transaction.objectStore('games'), transaction.objectStore('wins')];
  const win = winOf(game);
  const write = async () => {
    if (supersedes(await games.get(game.id), game)) return false;
    await games.put({ ...game, state: game.result ? 'finished' : 'unfinished' });
    if (win && (await wins.count(win.seed)) === 0) await wins.add(win);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  if (written) publishChange({ store: 'games', id: game.id });
  if (written && win) {
    publishChange({ store: 'wins' });
    void durability.request();
  }
  return written;
}

function supersedes(stored: unknown, game: GameRecord): boolean {
  if (!isObject(stored)) return false;
  return Number(stored.format) > game.format || Number(stored.revision) >= game.revision;
}

export async function readGame(id: string): Promise<unknown> {
  return (await database()).get('games', id);
}

export async function readGames(state: 'unfinished' | 'finished'): Promise<unknown[]> {
  return (await database()).getAllFromIndex('games', 'state', state);
}

export async function countFinishedGames(): Promise<number> {
  return (await database()).countFromIndex('games', 'state', 'finished');
}

/** Deletes a game unless another tab has stored a later state of it than this one. */
export async function deleteUnlessNewer(game: GameRecord): Promise<void> {
  const { store, done } = (await database()).transaction('games', 'readwrite');
  const remove = async () => {
    const next = { ...game, revision: game.revision + 1 };
    if (!supersedes(await store.get(game.id), next)) await store.delete(game.id);
  };
  await Promise.all([remove(), done]);
  publishChange({ store: 'games', id: game.id });
}

/** The game that a new tab resumes. */
export async function readLastGame(): Promise<unknown> {
  const id = await (await database()).get('state', LAST_GAME);
  return typeof id === 'string' ? readGame(id) : undefined;
}

export async function markLastGame(id: string): Promise<void> {
  await (await database()).put('state', id, LAST_GAME);
}
