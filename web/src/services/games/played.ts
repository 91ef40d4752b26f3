// Games in a person's database. Every function rejects when storage fails; `saving.svelte.ts` copes with that.

import type { GameRecord } from '../../game/game-record.ts';
import { winOf } from '../../game/win-record.ts';
import { isObject } from '../../shared/schema/versioned.ts';
import { publishChanges } from '../../storage/changes.ts';
import { database } from '../../storage/database.ts';
import type { Person } from '../../storage/person.ts';
import { ownDatabase } from '../identity/personal.ts';
import { durability } from './durability.svelte.ts';
import { addWins } from './wins.ts';

const LAST_GAME = 'last-game';

/**
 * Writes a game, and first the win that it has earned, so that no won game is stored without it.
 * Returns false, having written nothing, when this revision or a later one is there already.
 */
export async function writeGame(person: Person, game: GameRecord): Promise<boolean> {
  const win = winOf(game);
  if (win && !supersedes(await readGame(person, game.id), game)) {
    await addWins([win]);
    void durability.request();
  }
  const { store, done } = (await database(person)).transaction('games', 'readwrite');
  const write = async () => {
    if (supersedes(await store.get(game.id), game)) return false;
    await store.put({ ...game, state: game.result ? 'finished' : 'unfinished' });
    return true;
  };
  const [written] = await Promise.all([write(), done]);
  if (written) publishChanges(person, [{ store: 'games', id: game.id }]);
  return written;
}

function supersedes(stored: unknown, game: GameRecord): boolean {
  if (!isObject(stored)) return false;
  return Number(stored.format) > game.format || Number(stored.revision) >= game.revision;
}

export async function readGame(person: Person, id: string): Promise<unknown> {
  return (await database(person)).get('games', id);
}

export async function readGames(state: 'unfinished' | 'finished'): Promise<unknown[]> {
  return (await ownDatabase()).getAllFromIndex('games', 'state', state);
}

export async function countFinishedGames(): Promise<number> {
  return (await ownDatabase()).countFromIndex('games', 'state', 'finished');
}

/** Deletes a game unless another tab has stored a later state of it than this one. */
export async function deleteUnlessNewer(person: Person, game: GameRecord): Promise<void> {
  const { store, done } = (await database(person)).transaction('games', 'readwrite');
  const remove = async () => {
    const next = { ...game, revision: game.revision + 1 };
    if (!supersedes(await store.get(game.id), next)) await store.delete(game.id);
  };
  await Promise.all([remove(), done]);
  publishChanges(person, [{ store: 'games', id: game.id }]);
}

/** The game that a new tab resumes. */
export async function readLastGame(person: Person): Promise<unknown> {
  const id = await (await database(person)).get('state', LAST_GAME);
  return typeof id === 'string' ? readGame(person, id) : undefined;
}

export async function markLastGame(person: Person, id: string): Promise<void> {
  await (await database(person)).put('state', id, LAST_GAME);
}
