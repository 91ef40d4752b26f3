import * as v from 'valibot';
import { MeSchema } from '../../api/schemas.ts';
import { versioned } from '../../shared/schema/versioned.ts';

export const readIdentityRecord = versioned(1, {
  /** The account as the server last described it; null for a guest. */
  me: v.nullable(MeSchema),
  /** The server has ended the session. The device is a guest's, and `me` is who was signed in. */
  lapsed: v.boolean(),
  /** The player signed out offline. Only the server can end the session, and is yet to hear. */
  signOutOwed: v.boolean(),
  /** This host serves the app's files and nothing else. */
  noApi: v.boolean(),
  /** The API has answered here before, so a page in its place is somebody else's. */
  apiSeen: v.optional(v.boolean()),
  /** The server knows this device as a guest who plays online. */
  onlineGuest: v.optional(v.boolean()),
  /** The ids of the accounts that may be gone: deleted here, or shut out and not signed in since. */
  ended: v.optional(v.array(v.string())),
});

/** Who plays on this device. It is kept so that a win made offline has an owner. */
export type IdentityRecord = ReturnType<typeof readIdentityRecord>;

export const GUEST: IdentityRecord = {
  format: 1,
  me: null,
  lapsed: false,
  signOutOwed: false,
  noApi: false,
};
