// One state of a record, as it goes between devices.

import * as v from 'valibot';
import { digest } from '../../game/digest.ts';
import { Count, isObject, tryRead, versioned } from '../../shared/schema/versioned.ts';

export const ClockSchema = v.record(v.string(), Count);

/** A version vector: how many of each device's changes a version includes. */
export type Clock = v.InferOutput<typeof ClockSchema>;

const readFields = versioned(1, {
  clock: ClockSchema,
  /** Left out once it is deleted. */
  data: v.optional(v.unknown()),
  /** Of a deleted one: how far it had come. */
  mark: v.optional(v.string()),
});

export type Version = ReturnType<typeof readFields>;

/** Nothing of one that is damaged or from a later release. */
export const readVersion = (json: string): Version | undefined =>
  tryRead(readFields, JSON.parse(json)).record;

export const includes = (clock: Clock, other: Clock): boolean =>
  Object.entries(other).every(([device, count]) => (clock[device] ?? 0) >= count);

/** The clock of a change that `device` makes in knowledge of these. */
export function clockAfter(device: string, ...clocks: Clock[]): Clock {
  const joined: Clock = {};
  for (const [other, count] of clocks.flatMap((clock) => Object.entries(clock)))
    joined[other] = Math.max(joined[other] ?? 0, count);
  return { ...joined, [device]: (joined[device] ?? 0) + 1 };
}

const inOrder = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same whatever the order of the fields. Null for nothing. */
export const fingerprint = (data: unknown): string | null =>
  data === undefined ? null : digest(JSON.stringify(data, inOrder));
