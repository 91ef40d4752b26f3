import { isMe } from '../api/checks.ts';
import type { Me } from '../api/types.ts';
import * as is from '../storage/checks.ts';

/** Who plays on this device. It is kept so that a win made offline has an owner. */
export interface IdentityRecord {
  format: 1;
  /** The account as the server last described it; null for a guest. */
  me: Me | null;
  /** The server has ended the session. New wins are still this account's, and wait. */
  lapsed: boolean;
  /** The player signed out offline. Only the server can end the session, and is yet to hear. */
  signOutOwed: boolean;
  /** This host serves the app's files and nothing else. */
  noApi: boolean;
}

export const GUEST: IdentityRecord = {
  format: 1,
  me: null,
  lapsed: false,
  signOutOwed: false,
  noApi: false,
};

export function readIdentityRecord(value: unknown): IdentityRecord {
  return is.checkRecord<IdentityRecord>(value, 1, {
    me: is.nullOr(isMe),
    lapsed: is.isFlag,
    signOutOwed: is.isFlag,
    noApi: is.isFlag,
  });
}
