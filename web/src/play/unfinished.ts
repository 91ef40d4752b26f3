import { DamagedRecord, isObject, type Damage } from '../storage/checks.ts';
import { readGames } from '../storage/games.ts';
import { saving } from '../storage/saving.svelte.ts';
import { hasBegun, openGame, type Game } from './game.ts';

export type Unfinished = { id: string } & ({ game: Game } | { damage: Damage });

/** The games that can be resumed, the latest first, and then those that are damaged. */
export async function unfinishedGames(): Promise<Unfinished[]> {
  const stored = await readGames('unfinished').catch(() => []);
  // What storage refused is newer than what it holds, so it comes last and wins.
  const byId = new Map(
    [...stored, ...saving.unsaved].map(entryOf).map((entry) => [entry.id, entry]),
  );
  const updated = (entry: Unfinished) => ('game' in entry ? entry.game.record.updated : 0);
  return [...byId.values()]
    .filter((entry) => 'damage' in entry || (hasBegun(entry.game) && !entry.game.record.result))
    .sort((a, b) => updated(b) - updated(a));
}

function entryOf(stored: unknown): Unfinished {
  const id = String(isObject(stored) && stored.id);
  try {
    return { id, game: openGame(stored) };
  } catch (error) {
    if (error instanceof DamagedRecord) return { id, damage: error.damage };
    throw error;
  }
}
