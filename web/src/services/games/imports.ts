// Imported games in the database. Every function but the first rejects when storage fails.

import * as v from 'valibot';
import { versionedWithRules } from '../../game/stored-rules.ts';
import { Count, Time } from '../../shared/schema/versioned.ts';
import { ownDatabase } from '../identity/personal.ts';

export const readImportRecord = versionedWithRules({
  /** A digest of `pgn`, so that a game is kept once however often it is imported. */
  id: v.string(),
  pgn: v.string(),
  imported: Time,
  /** Its place among the games that were imported with it. */
  order: Count,
  // The rest repeats what a list shows, so that listing reads no PGN.
  /** Of a study. */
  name: v.optional(v.string()),
  white: v.nullable(v.string()),
  black: v.nullable(v.string()),
  date: v.nullable(v.string()),
  result: v.nullable(v.picklist(['white', 'black', 'draw'])),
  moves: Count,
});

export type ImportRecord = ReturnType<typeof readImportRecord>;

/** When it was played, if its date is a whole one. */
export function playedAt({ date }: Pick<ImportRecord, 'date'>): number | undefined {
  const day = /^\d{4}[.-]\d\d[.-]\d\d$/.exec(date ?? '')?.[0];
  return (day && Date.parse(`${day.replaceAll('.', '-')}T00:00`)) || undefined;
}

/** Adds those that are not there yet, all or none, and returns them. */
export async function addImports(records: readonly ImportRecord[]): Promise<ImportRecord[]> {
  const { store, done } = (await ownDatabase()).transaction('imports', 'readwrite');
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
  return (await ownDatabase()).get('imports', id);
}

export async function readImports(): Promise<unknown[]> {
  return (await ownDatabase()).getAll('imports');
}
