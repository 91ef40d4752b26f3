// The finished games of this device, played here, played online and imported, and what can be done with them.

import { digest } from '../../game/digest.ts';
import { readGameRecord, type GameRecord } from '../../game/game-record.ts';
import { pgnGameOf } from '../../game/pgn.ts';
import { pgnOfTree } from '../../game/tree-pgn.ts';
import {
  playedAt,
  readImportRecord,
  readImports,
  type ImportRecord,
} from '../../services/games/imports.ts';
import { readGames } from '../../services/games/played.ts';
import { saving } from '../../services/games/saving.svelte.ts';
import { readStudies, readStudyRecord, type StudyRecord } from '../../services/games/studies.ts';
import { readFinishedGames } from '../../services/online/finished-games.ts';
import { readFinishedGame, type FinishedGame } from '../../services/online/records.ts';
import { onlinePgnGame } from '../../services/study/online-game.ts';
import { idOf, tryRead, type Damage } from '../../shared/schema/versioned.ts';
import { writePgn } from '../../shared/wasm/records.ts';

export interface Damaged {
  id: string;
  damage: Damage;
}

/** One kind of game: those that can be opened, the latest first, and those that cannot. */
export interface GameGroup<Stored> {
  records: Stored[];
  damaged: Damaged[];
}

export interface GameLibrary {
  played: GameGroup<GameRecord>;
  online: GameGroup<FinishedGame>;
  imported: GameGroup<ImportRecord>;
  studies: GameGroup<StudyRecord>;
}

/** Where storage is refused, it still holds the games of this visit. */
export async function readLibrary(): Promise<GameLibrary> {
  const [games, finished, imports, saved] = await Promise.all(
    [readGames('finished'), readFinishedGames(), readImports(), readStudies()].map((reading) =>
      reading.catch(() => []),
    ),
  );
  const played = groupOf(
    [...(games ?? []), ...saving.unsaved.filter(({ result }) => result)],
    readGameRecord,
  );
  const online = groupOf(finished ?? [], readFinishedGame);
  const imported = groupOf(imports ?? [], readImportRecord);
  const studies = groupOf(saved ?? [], readStudyRecord);
  studies.records.sort((a, b) => b.updated - a.updated);
  played.records.sort((a, b) => b.updated - a.updated);
  online.records.sort((a, b) => b.ended - a.ended);
  imported.records = imported.records
    .map((record) => ({ record, time: playedAt(record) ?? record.imported }))
    .sort(
      (a, b) =>
        b.time - a.time || b.record.imported - a.record.imported || a.record.order - b.record.order,
    )
    .map(({ record }) => record);
  return { played, online, imported, studies };
}

function groupOf<Stored extends { id: string }>(
  stored: readonly unknown[],
  read: (value: unknown) => Stored,
): GameGroup<Stored> {
  const [records, damaged] = [new Map<string, Stored>(), [] as Damaged[]];
  for (const value of stored) {
    const { record, damage } = tryRead(read, value);
    if (damage) damaged.push({ id: idOf(value), damage });
    else records.set(record.id, record);
  }
  return { records: [...records.values()], damaged };
}

/** None of a game whose moves are not legal, or whose rules are not known. */
export function playedPgn(record: GameRecord | FinishedGame | StudyRecord): string | undefined {
  try {
    if ('parents' in record) return writePgn(pgnOfTree(record));
    return writePgn('seed' in record ? pgnGameOf(record) : onlinePgnGame(record));
  } catch {
    return undefined;
  }
}

/** The digests under which a played game or a study is known when its export comes back. */
export function digestsOf(record: GameRecord | FinishedGame | StudyRecord): string[] {
  const pgn = playedPgn(record) ?? '';
  // A file need not say how the game ended.
  return [pgn, pgn.replace(/^\[Termination .*\n/m, '')].map(digest);
}
