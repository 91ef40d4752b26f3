// Imported games in the database. Every function but the first rejects when storage fails.

import type { Standing } from '../wasm/study.ts';
import { publishChange } from './changes.ts';
import * as is from './checks.ts';
import { database } from './database.ts';

/** An imported game as it is stored. Every later release must open format 1. */
export interface ImportRecord {
  format: 1;
  /** A digest of `pgn`, so that a game is kept once however often it is imported. */
  id: string;
  pgn: string;
  imported: number;
  /** Its place among the games that were imported with it. */
  order: number;
  // The rest repeats what a list shows, so that listing reads no PGN.
  white: string | null;
  black: string | null;
  date: string | null;
  result: Standing | null;
  moves: number;
}

export function readImportRecord(value: unknown): ImportRecord {
  return is.checkRecord<ImportRecord>(value, 1, {
    id: is.isText,
    pgn: is.isText,
    imported: is.isTime,
    order: is.isCount,
    white: is.nullOr(is.isText),
    black: is.nullOr(is.isText),
    date: is.nullOr(is.isText),
    result: is.nullOr(is.oneOf(['white', 'black', 'draw'])),
    moves: is.isCount,
  });
}

/** Adds those that are not there yet, all or none, and returns them. */
export async function addImports(records: readonly ImportRecord[]): Promise<ImportRecord[]> {
  const { store, done } = (await database()).transaction('imports', 'readwrite');
  const add = async () => {
    const unique = [...new Map(records.map((record) => [record.id, record])).values()];
    const counts = await Promise.all(unique.map(({ id }) => store.count(id)));
    const fresh = unique.filter((_, index) => counts[index] === 0);
    await Promise.all(fresh.map((record) => store.add(record)));
    return fresh;
  };
  const [added] = await Promise.all([add(), done]);
  return added;
}

export async function readImport(id: string): Promise<unknown> {
  return (await database()).get('imports', id);
}

export async function readImports(): Promise<unknown[]> {
  return (await database()).getAll('imports');
}

export async function deleteImports(ids: readonly string[]): Promise<void> {
  const { store, done } = (await database()).transaction('imports', 'readwrite');
  await Promise.all([...ids.map((id) => store.delete(id)), done]);
  publishChange({ store: 'imports' });
}
