// What a player can do with an account. Each resolves to the failure, or to nothing if it is done.

import { ask, type Answer, type Failure } from '../api/answer.ts';
import { api } from '../api/client.ts';
import { points } from '../points/points.svelte.ts';
import type { WinRecord } from '../storage/win-record.ts';
import { saveFile } from '../ui/save-file.ts';
import { freshCodes } from './fresh-codes.svelte.ts';
import { identity } from './identity.svelte.ts';
import { afterSignOut, becomeAccount, becomeGuest, refreshIdentity } from './session.ts';

type Outcome = Promise<Failure | undefined>;

async function finish<Data>(answer: Promise<Answer<Data>>, done: (data: Data) => unknown): Outcome {
  const { data, failure } = await answer;
  if (!failure) await done(data);
  else if (failure.code === 'not-signed-in') await refreshIdentity();
  return failure;
}

/** `claimed` are the guest's wins that the player has called their own. */
export async function signUp(name: string, password: string, claimed: WinRecord[]): Outcome {
  await afterSignOut();
  const request = api.POST('/api/v1/accounts', { body: { name, password } });
  return finish(ask(request), ({ recovery_codes, ...me }) => {
    freshCodes.show(me.id, recovery_codes);
    becomeAccount(me);
    return points.amend(claimed, { owner: me.id });
  });
}

export async function signIn(name: string, password: string): Outcome {
  await afterSignOut();
  return finish(ask(api.POST('/api/v1/session', { body: { name, password } })), becomeAccount);
}

export async function recover(name: string, code: string, password: string): Outcome {
  await afterSignOut();
  const body = { name, recovery_code: code, new_password: password };
  return finish(ask(api.POST('/api/v1/recovery', { body })), becomeAccount);
}

export function changePassword(password: string, newPassword: string): Outcome {
  const body = { password, new_password: newPassword };
  return finish(ask(api.PUT('/api/v1/me/password', { body })), () => undefined);
}

export function replaceRecoveryCodes(password: string): Outcome {
  const { id } = identity;
  const request = api.POST('/api/v1/me/recovery-codes', { body: { password } });
  return finish(ask(request), ({ recovery_codes }) => {
    if (id) freshCodes.show(id, recovery_codes);
    void refreshIdentity();
  });
}

export function signOutEverywhere(): Outcome {
  return finish(ask(api.DELETE('/api/v1/sessions')), becomeGuest);
}

/** The server's copy alone: the seeds of wins that still wait never leave the device in a file. */
export function downloadData(): Outcome {
  return finish(ask(api.GET('/api/v1/me/export')), (data) =>
    saveFile('merels-account.json', 'application/json', JSON.stringify(data, null, 2)),
  );
}

/** Its waiting wins end with it. As a guest's, they would be open to the next person to sign up. */
export function deleteAccount(password: string): Outcome {
  const { waiting } = points;
  return finish(ask(api.DELETE('/api/v1/me', { body: { password } })), () => {
    becomeGuest();
    return points.amend(waiting, { verdict: { code: 'account-deleted' } });
  });
}
