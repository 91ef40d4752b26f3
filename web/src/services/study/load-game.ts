// From an address to the game that it names: `game/ID`, `import/ID` or a link's fields.

import { BadLink, readLink } from '../../game/link.ts';
import { pgnGameOf } from '../../game/pgn.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { DamagedRecord } from '../../shared/schema/versioned.ts';
import { loadRecords } from '../../shared/wasm/load.ts';
import { readRecords } from '../../shared/wasm/records.ts';
import { currentGame, findGame } from '../current-game/current-game.ts';
import { allowHelp } from '../current-game/fair-play.ts';
import { readImport, readImportRecord } from '../games/imports.ts';
import { describeDamage } from '../narration/damage.ts';
import { loadedGameOf, type LoadedGame } from './loaded-game.ts';

/** Its message is for the player. */
export class GameNotFound extends Error {}

/** The player chose to keep a running game ranked. */
export class StillRanked extends Error {}

/** Rejects with a `GameNotFound` or a `StillRanked`. */
export async function loadGame(address: string): Promise<LoadedGame> {
  const [kind, id = ''] = address.split('/');
  try {
    if (kind === 'game') return await loadPlayed(id);
    if (kind === 'import') return await loadImport(id);
    return fromLink(() => loadedGameOf(readLink(address)));
  } catch (error) {
    throw error instanceof DamagedRecord ? new GameNotFound(describeDamage(error.damage)) : error;
  }
}

async function loadPlayed(id: string): Promise<LoadedGame> {
  const game = await findGame(id);
  if (!game) throw new GameNotFound(t.study.notOnDevice);
  if (!game.record.ranked || game.record.result) return loadedGameOf(pgnGameOf(game.record));
  // Only the current game can be changed, and so give up its points.
  if (currentGame().game.record.id !== id) currentGame().open(game);
  if (!(await allowHelp())) throw new StillRanked();
  return loadedGameOf(pgnGameOf(currentGame().game.record));
}

async function loadImport(id: string): Promise<LoadedGame> {
  const stored = await readImport(id).catch(() => undefined);
  if (stored === undefined) throw new GameNotFound(t.study.notOnDevice);
  const { pgn } = readImportRecord(stored);
  await loadRecords();
  const [reading] = readRecords(pgn);
  if (reading?.kind !== 'game') throw new DamagedRecord({ kind: 'field', field: 'pgn' });
  return { ...loadedGameOf(reading.game), pgn };
}

/** Throws a `GameNotFound` that says what is wrong with the link, if `read` throws. */
export function fromLink<Content>(read: () => Content): Content {
  try {
    return read();
  } catch (error) {
    throw new GameNotFound(t.study.badLink[error instanceof BadLink ? error.fault : 'illegal']);
  }
}
