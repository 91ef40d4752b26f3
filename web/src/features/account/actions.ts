// What a player can do with an account.

import { api } from '../../api/client.ts';
import { resultOf, type ApiResult, type Failure } from '../../api/result.ts';
import type { Confirmation } from '../../api/types.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { eraseAccount } from '../../services/identity/personal.ts';
import {
  afterSignOut,
  becomeAccount,
  becomeGuest,
  noteEnded,
  refreshIdentity,
} from '../../services/identity/session.ts';
import { points } from '../../services/points/points.svelte.ts';

import { sync } from '../../services/sync/sync.svelte.ts';
import { saveFile } from '../../shared/ui/save-file.ts';
import type { Attempt } from './form.ts';
import { freshCodes, hasUnsavedCodes, noteUnsavedCodes } from './fresh-codes.svelte.ts';

export async function finish<Data>(
  answer: Promise<ApiResult<Data>>,
  done: (data: Data) => unknown,
): Attempt {
  const { data, failure } = await answer;
  if (!failure) await done(data);
  else if (failure.code === 'not-signed-in') await refreshIdentity();
  return failure;
}

/** Whether a request that failed may have been carried out all the same. */
const isUncertain = ({ code, status = 0 }: Failure) =>
  code === 'unreachable' ? navigator.onLine : status >= 500;

/** The requests whose reply was lost in this visit. */
const unanswered = new Set<string>();

/**
 * A request whose reply was lost may have been carried out, and is then refused when it is repeated.
 * After one of these `refusals`, `confirm` finds out, and resolves to nothing if it was.
 */
async function repeatable(
  key: string,
  attempt: Attempt,
  refusals: Failure['code'][],
  confirm: () => Attempt,
): Attempt {
  const failure = await attempt;
  if (failure && isUncertain(failure)) unanswered.add(key);
  if (!failure || !refusals.includes(failure.code) || !unanswered.has(key)) return failure;
  return (await confirm()) && failure;
}

/** From the request on, the account's codes may be ones that nobody has seen. */
async function makingCodes(name: string, request: () => Attempt): Attempt {
  const before = hasUnsavedCodes(name);
  noteUnsavedCodes(name, true);
  const failure = await request();
  if (failure && !isUncertain(failure)) noteUnsavedCodes(name, before);
  return failure;
}

/** `claim` is given the id of the new account. */
export async function signUp(
  name: string,
  password: string,
  claim: (id: string) => Promise<void>,
): Attempt {
  await afterSignOut();
  const attempt = makingCodes(name, () =>
    finish(
      resultOf(api.POST('/api/v1/accounts', { body: { name, password } })),
      ({ recovery_codes, ...me }) => {
        freshCodes.show(me.id, recovery_codes);
        becomeAccount(me);
        return claim(me.id);
      },
    ),
  );
  return repeatable(`sign-up ${name}`, attempt, ['name-taken'], async () => {
    const failure = await signIn(name, password);
    if (!failure && identity.id)
      await Promise.all([claim(identity.id), replaceRecoveryCodes({ password })]);
    return failure;
  });
}

export async function signIn(name: string, password: string): Attempt {
  await afterSignOut();
  return finish(resultOf(api.POST('/api/v1/session', { body: { name, password } })), becomeAccount);
}

export async function recover(name: string, code: string, password: string): Attempt {
  await afterSignOut();
  const body = { name, recovery_code: code, new_password: password };
  const attempt = finish(resultOf(api.POST('/api/v1/recovery', { body })), becomeAccount);
  return repeatable(`recover ${name}`, attempt, ['wrong-recovery-code'], () =>
    signIn(name, password),
  );
}

export function changePassword(proof: Confirmation, newPassword: string): Attempt {
  const [name, body] = [identity.me?.name ?? '', { ...proof, new_password: newPassword }];
  const attempt = finish(resultOf(api.PUT('/api/v1/me/password', { body })), refreshIdentity);
  // The change ends this session too, and the new one's cookie may have been lost with the reply.
  return repeatable(`password ${name}`, attempt, ['wrong-password', 'not-signed-in'], () =>
    signIn(name, newPassword),
  );
}

export function replaceRecoveryCodes(body: Confirmation): Attempt {
  const { me } = identity;
  return makingCodes(me?.name ?? '', () =>
    finish(resultOf(api.POST('/api/v1/me/recovery-codes', { body })), ({ recovery_codes }) => {
      if (me) freshCodes.show(me.id, recovery_codes);
      void refreshIdentity();
    }),
  );
}

export function signOutEverywhere(): Attempt {
  return finish(resultOf(api.DELETE('/api/v1/sessions')), becomeGuest);
}

/** The server's copy, once that is up to date. */
export async function downloadData(): Attempt {
  await sync.now();
  return finish(resultOf(api.GET('/api/v1/me/export')), (data) =>
    saveFile('merels-account.json', 'application/json', JSON.stringify(data, null, 2)),
  );
}

/** Its waiting wins end with it. As a guest's, they would be open to the next person to sign up. */
export function deleteAccount(body: Confirmation): Attempt {
  const { waiting } = points;
  const [id, name] = [identity.id ?? '', identity.me?.name ?? ''];
  const forget = async () => {
    noteEnded(id);
    becomeGuest();
    await points.amend(waiting, { verdict: { code: 'account-deleted' } });
    // Where storage is refused, nothing was kept.
    await eraseAccount(id).catch(() => undefined);
    return undefined;
  };
  const request = () => finish(resultOf(api.DELETE('/api/v1/me', { body })), forget);
  const { password } = body;
  if (password === undefined) return request();
  return repeatable(`delete ${name}`, request(), ['not-signed-in'], async () => {
    const failure = await signIn(name, password);
    return failure?.code === 'wrong-credentials' ? forget() : (failure ?? request());
  });
}
