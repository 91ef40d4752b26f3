// What comes out of storage is unknown until a schema has looked at it.

import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970 that a `Date` can hold. */
export const Time = v.pipe(Count, v.maxValue(8.64e15));
export const Seed = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Why a stored record cannot be opened. */
export type Damage =
  | { kind: 'later-release' }
  | { kind: 'field'; field: string }
  | { kind: 'start' }
  | { kind: 'move'; number: number; text: string };

export class DamagedRecord extends Error {
  constructor(readonly damage: Damage) {
    super(`damaged record: ${JSON.stringify(damage)}`);
  }
}

/** Returns the record, or throws a `DamagedRecord` that names the cause. */
export type Reader<Stored> = (value: unknown) => Stored;

/** Reads records of these formats. Fields that it does not know are kept, for whoever wrote them. */
export function versioned<const Format extends number, Entries extends v.ObjectEntries>(
  formats: Format | readonly Format[],
  entries: Entries,
) {
  const known = [formats].flat() as Format[];
  const schema = v.object({ format: v.picklist(known), ...entries });
  return (value: unknown): v.InferOutput<typeof schema> => {
    const fields = isObject(value) ? value : {};
    if (typeof fields.format === 'number' && fields.format > Math.max(...known)) {
      throw new DamagedRecord({ kind: 'later-release' });
    }
    const { success, output, issues } = v.safeParse(schema, fields, { abortEarly: true });
    if (success) return { ...fields, ...output };
    throw new DamagedRecord({ kind: 'field', field: String(issues[0].path?.[0].key) });
  };
}

export type ReadResult<Stored> =
  { record: Stored; damage?: undefined } | { record?: undefined; damage: Damage };

export function tryRead<Stored>(read: Reader<Stored>, value: unknown): ReadResult<Stored> {
  try {
    return { record: read(value) };
  } catch (error) {
    if (error instanceof DamagedRecord) return { damage: error.damage };
    throw error;
  }
}

/** The `id` of something stored, whatever else is wrong with it. */
export const idOf = (value: unknown): string => String(isObject(value) && value.id);
