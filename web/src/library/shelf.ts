// The finished games of this device, played and imported, and what can be done with them.

import { newGame } from '../play/game.ts';
import { session } from '../play/open-session.ts';
import { DamagedRecord, isObject, type Damage } from '../storage/checks.ts';
import { readGameRecord, type GameRecord } from '../storage/game-record.ts';
import { deleteGame, readGames } from '../storage/games.ts';
import { readImportRecord, readImports, type ImportRecord } from '../storage/imports.ts';
import { saving } from '../storage/saving.svelte.ts';
import { sheetOf } from '../study/subject.ts';
import { writePgn } from '../wasm/study.ts';

export interface Damaged {
  id: string;
  damage: Damage;
}

/** One kind of game: those that can be opened, the latest first, and those that cannot. */
export interface Pile<Stored> {
  records: Stored[];
  damaged: Damaged[];
}

export interface Shelf {
  played: Pile<GameRecord>;
  imported: Pile<ImportRecord>;
}

/** Where storage is refused, it still holds the games of this visit. */
export async function readShelf(): Promise<Shelf> {
  const [games, imports] = await Promise.all(
    [readGames('finished'), readImports()].map((reading) => reading.catch(() => [])),
  );
  const played = pileOf(
    [...(games ?? []), ...saving.unsaved.filter(({ result }) => result)],
    readGameRecord,
  );
  const imported = pileOf(imports ?? [], readImportRecord);
  played.records.sort((a, b) => b.updated - a.updated);
  imported.records.sort((a, b) => b.imported - a.imported || a.order - b.order);
  return { played, imported };
}

function pileOf<Stored extends { id: string }>(
  stored: readonly unknown[],
  read: (value: unknown) => Stored,
): Pile<Stored> {
  const [records, damaged] = [new Map<string, Stored>(), [] as Damaged[]];
  for (const value of stored) {
    try {
      const record = read(value);
      records.set(record.id, record);
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
      damaged.push({ id: String(isObject(value) && value.id), damage: error.damage });
    }
  }
  return { records: [...records.values()], damaged };
}

/** None of a game whose moves are not legal. */
export function playedPgn(record: GameRecord): string | undefined {
  try {
    return writePgn(sheetOf(record));
  } catch {
    return undefined;
  }
}

/** The points that the game earned stay. */
export async function deletePlayed(id: string): Promise<void> {
  const { record } = session.game;
  // The play screen would save it again.
  if (record.id === id) session.open(newGame({ opponent: record.opponent, side: 'white' }));
  const onlyHere = saving.unsaved.some((game) => game.id === id);
  saving.forget(id);
  await deleteGame(id).catch((error: unknown) => (onlyHere ? undefined : Promise.reject(error)));
}
