// For the server's answers that are kept on the device, and so must be checked when read again.

import * as v from 'valibot';
import { Count } from '../shared/schema/versioned.ts';
import type { Entry, Me } from './types.ts';

const standing = {
  rank: v.nullable(Count),
  points: Count,
  wins: v.object({ easy: Count, normal: Count, expert: Count }),
};

export const EntrySchema = v.object({
  name: v.string(),
  ...standing,
}) satisfies v.GenericSchema<Entry>;

export const MeSchema = v.object({
  id: v.string(),
  name: v.string(),
  ...standing,
  week: v.object(standing),
  hidden: v.boolean(),
  recovery_codes_left: Count,
  has_password: v.optional(v.boolean(), true),
  passkeys: v.optional(Count, 0),
}) satisfies v.GenericSchema<unknown, Me>;
