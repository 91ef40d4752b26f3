import { hasBegun, openGame, type Game } from '../../game/game.ts';
import { idOf, tryRead, type Damage } from '../../shared/schema/versioned.ts';
import { readGames } from './played.ts';
import { saving } from './saving.svelte.ts';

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
  const { record: game, damage } = tryRead(openGame, stored);
  return damage ? { id: idOf(stored), damage } : { id: idOf(stored), game };
}
