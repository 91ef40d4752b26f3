// What comes out of storage is unknown until these have looked at it.

export type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** Milliseconds since 1970 that a `Date` can hold. */
export const isTime: Check = (value) => isCount(value) && Number(value) <= 8.64e15;
export const isSeed: Check = (value) => typeof value === 'string' && /^[0-9a-f]{16}$/.test(value);

export const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const nullOr =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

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

/** Returns the value as a `Stored`, or throws a `DamagedRecord` that names the first bad field. */
export function checkRecord<Stored extends { format: number }>(
  value: unknown,
  format: Stored['format'],
  checks: Record<Exclude<keyof Stored, 'format'>, Check>,
): Stored {
  const fields = isObject(value) ? value : {};
  if (typeof fields.format === 'number' && fields.format > format) {
    throw new DamagedRecord({ kind: 'later-release' });
  }
  for (const [field, check] of Object.entries<Check>({ format: oneOf([format]), ...checks })) {
    if (!check(fields[field])) throw new DamagedRecord({ kind: 'field', field });
  }
  return fields as Stored;
}
