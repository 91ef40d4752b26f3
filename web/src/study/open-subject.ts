// From an address to the game that it names: `game/ID`, `import/ID` or a link's fields.

import { describeDamage } from '../messages/storage.ts';
import { t } from '../messages/study.ts';
import { openGame, type Game } from '../play/game.ts';
import { session } from '../play/open-session.ts';
import { DamagedRecord } from '../storage/checks.ts';
import { readGame } from '../storage/games.ts';
import { readImport, readImportRecord } from '../storage/imports.ts';
import { saving } from '../storage/saving.svelte.ts';
import { readRecords } from '../wasm/study.ts';
import { BadLink, readLink } from './link.ts';
import { sheetOf, subjectOf, type Subject } from './subject.ts';

/** Its message is for the player. */
export class NoSubject extends Error {}

/** The player chose to keep a running game ranked. */
export class StillRanked extends Error {}

/** Rejects with a `NoSubject` or a `StillRanked`. */
export async function openSubject(address: string): Promise<Subject> {
  const [kind, id = ''] = address.split('/');
  try {
    if (kind === 'game') return await openPlayed(id);
    return kind === 'import' ? await openImport(id) : openLink(address);
  } catch (error) {
    throw error instanceof DamagedRecord ? new NoSubject(describeDamage(error.damage)) : error;
  }
}

async function openPlayed(id: string): Promise<Subject> {
  const game = await findGame(id);
  if (game.record.ranked && !game.record.result) {
    // Only the session asks, and only it may change a game.
    if (session.game.record.id !== id) session.open(game);
    if (!(await session.allowHelp())) throw new StillRanked();
    return played(session.game);
  }
  return played(game);
}

function played({ record, start, plies }: Game): Subject {
  return { record, start, plies, sheet: sheetOf(record) };
}

async function findGame(id: string): Promise<Game> {
  if (session.game.record.id === id) return session.game;
  const unsaved = saving.unsaved.find((game) => game.id === id);
  return openGame(unsaved ?? (await stored(readGame(id))));
}

async function openImport(id: string): Promise<Subject> {
  const { pgn } = readImportRecord(await stored(readImport(id)));
  const [reading] = readRecords(pgn);
  if (reading?.kind !== 'game') throw new DamagedRecord({ kind: 'field', field: 'pgn' });
  return { ...subjectOf(reading.sheet), pgn };
}

async function stored(reading: Promise<unknown>): Promise<unknown> {
  const value = await reading.catch(() => undefined);
  if (value === undefined) throw new NoSubject(t.notOnDevice);
  return value;
}

function openLink(address: string): Subject {
  try {
    return subjectOf(readLink(address));
  } catch (error) {
    throw new NoSubject(t.badLink[error instanceof BadLink ? error.fault : 'illegal']);
  }
}
