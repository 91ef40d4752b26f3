// What a player can do with passkeys. Each resolves to the failure, or to nothing if it is done.

import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import { api } from '../../api/client.ts';
import { resultOf, type ApiResult } from '../../api/result.ts';
import type { Confirmation } from '../../api/types.ts';
import { afterSignOut, becomeAccount, refreshIdentity } from '../../services/identity/session.ts';
import { finish } from './actions.ts';
import type { Attempt } from './form.ts';

/** A passkey belongs to a name, so an address in numbers will not do. */
export const CAN_USE_PASSKEYS = browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);

const SYSTEMS = ['iPhone', 'iPad', 'Android', 'CrOS', 'Mac', 'Windows', 'Linux'];
const system = SYSTEMS.find((name) => navigator.userAgent.includes(name));
const label = system?.replace('CrOS', 'Chromebook') ?? 'Passkey';

/** Has the device answer the server's challenge, and goes on with the answer. */
async function ceremony<Options, Answer>(
  challenge: Promise<ApiResult<{ options: unknown }>>,
  ask: (request: { optionsJSON: Options }) => Promise<Answer>,
  send: (answer: Answer) => Attempt,
): Attempt {
  if (!CAN_USE_PASSKEYS) return { code: 'no-passkeys-here' };
  const { data, failure } = await challenge;
  if (failure) return failure;
  try {
    return send(await ask({ optionsJSON: data.options as Options }));
  } catch (error) {
    const name = error instanceof Error ? error.name : '';
    if (name === 'SecurityError') return { code: 'no-passkeys-here' };
    return { code: name === 'InvalidStateError' ? 'passkey-exists' : 'passkey-cancelled' };
  }
}

export function withPasskey(send: (proof: { passkey: unknown }) => Attempt): Attempt {
  const challenge = resultOf(api.POST('/api/v1/session/passkey/challenge'));
  return ceremony(challenge, startAuthentication, (passkey) => send({ passkey }));
}

/** `claim` is given the id of the new account. */
export async function signUpWithPasskey(
  name: string,
  claim: (id: string) => Promise<void>,
): Attempt {
  await afterSignOut();
  const challenge = resultOf(api.POST('/api/v1/accounts/passkey/challenge', { body: { name } }));
  return ceremony(challenge, startRegistration, (credential) =>
    finish(
      resultOf(api.POST('/api/v1/accounts/passkey', { body: { credential, label } })),
      (me) => {
        becomeAccount(me);
        return claim(me.id);
      },
    ),
  );
}

export async function signInWithPasskey(): Attempt {
  await afterSignOut();
  return withPasskey((body) =>
    finish(resultOf(api.POST('/api/v1/session/passkey', { body })), becomeAccount),
  );
}

export function addPasskey(body: Confirmation): Attempt {
  const challenge = resultOf(api.POST('/api/v1/me/passkeys/challenge', { body }));
  return ceremony(challenge, startRegistration, (credential) =>
    finish(
      resultOf(api.POST('/api/v1/me/passkeys', { body: { credential, label } })),
      refreshIdentity,
    ),
  );
}

export function removePasskey(id: string, body: Confirmation): Attempt {
  const request = api.DELETE('/api/v1/me/passkeys/{id}', { params: { path: { id } }, body });
  return finish(resultOf(request), refreshIdentity);
}
