// Keeps the device's idea of who is signed in in step with the cookie, which scripts cannot read.

import { api } from '../../api/client.ts';
import { resultOf, type Failure } from '../../api/result.ts';
import type { Me } from '../../api/types.ts';
import { GUEST } from './identity-record.ts';
import { identity } from './identity.svelte.ts';

let signingOut: Promise<void> | undefined;

export function becomeAccount(me: Me): void {
  const ended = identity.latest().ended?.filter((id) => id !== me.id);
  identity.update({ ...GUEST, me, apiSeen: true, ended });
}

export function becomeGuest(): void {
  identity.update(GUEST);
}

/** So that the games it began do not wait for an account that may never come back. */
export function noteEnded(id: string): void {
  identity.update({ ended: [...new Set(identity.latest().ended).add(id)] });
}

/** Asks the server who is signed in, and for their points. */
export async function refreshIdentity(): Promise<void> {
  const before = identity.latest();
  if (before.signOutOwed) return endSession();
  if ((!before.me || before.lapsed) && !(await hasSession())) return;
  const asked = identity.latest();
  if (asked.signOutOwed) return;
  const { data, failure } = await resultOf(api.GET('/api/v1/me'));
  // An answer that a sign-in, a sign-out or a win has overtaken is out of date.
  if (identity.latest() !== asked) return;
  if (data) return becomeAccount(data);
  if (failure.code !== 'not-signed-in' || !asked.me) return;
  noteEnded(asked.me.id);
  identity.update({ lapsed: true });
}

/**
 * A cookie can outlive the device's storage, so even a guest asks. The leaderboard tells both whether
 * there is an API and whether anyone is signed in, without the 401 that `/me` gives every guest.
 */
async function hasSession(): Promise<boolean> {
  const query = { limit: 1 };
  const { data, failure } = await resultOf(api.GET('/api/v1/leaderboard', { params: { query } }));
  noteHost(failure);
  return Boolean(data?.me);
}

/** Learns from any answer whether this host has an API. One that has ever answered as one has. */
export function noteHost(failure: Failure | undefined): void {
  if (failure?.code === 'unreachable') return;
  const { me, apiSeen } = identity.latest();
  if (failure?.code === 'no-api') identity.update({ noApi: !me && !apiSeen });
  else identity.update({ noApi: false, apiSeen: true });
}

/** Holds at once, connection or not, so that the next player's wins are never this account's. */
export function signOut(): Promise<void> {
  identity.update({ ...GUEST, signOutOwed: true });
  return endSession();
}

/** A sign-out that is on its way would clear the cookie of a sign-in that overtook it. */
export async function afterSignOut(): Promise<void> {
  await signingOut;
}

function endSession(): Promise<void> {
  signingOut ??= resultOf(api.DELETE('/api/v1/session')).then(({ failure }) => {
    if (!failure) identity.update({ signOutOwed: false });
    signingOut = undefined;
  });
  return signingOut;
}
