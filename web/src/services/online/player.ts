import { api } from '../../api/client.ts';
import { snapshotOf } from '../../api/online-game.ts';
import { resultOf, type ApiResult, type Failure } from '../../api/result.ts';
import type { OnlineGame } from '../../api/types.ts';
import { identity } from '../identity/identity.svelte.ts';
import { myGames } from './my-games.svelte.ts';
import { prefer, preferences } from './preferences.ts';

const postGuest = (name: string | null) =>
  resultOf(api.POST('/api/v1/guests', { body: name ? { name } : {} }));

/** A guest's cookie lasts from the last time that they asked to be one. Once in a visit is enough. */
let renewed = false;

/** Leaving the name's field and pressing a button are one tap, which must not make two guests. */
let naming: Promise<Failure | undefined> = Promise.resolve(undefined);

/** Becomes a guest of this name, or takes the name. Resolves to the failure, if there is one. */
export function becomeOnlineGuest(typed: string): Promise<Failure | undefined> {
  naming = naming.then(() => takeName(typed.trim()));
  return naming;
}

async function takeName(name: string): Promise<Failure | undefined> {
  const { failure } = await postGuest(name);
  renewed ||= !failure;
  if (failure && failure.code !== 'already-signed-in') return failure;
  if (!failure) prefer({ name });
  await myGames.refresh();
  return myGames.failure;
}

/** Makes a request that takes a player, becoming a guest if need be. */
export async function withPlayer<Data>(
  request: () => Promise<ApiResult<Data>>,
): Promise<ApiResult<Data>> {
  await naming;
  if (!myGames.player) {
    await myGames.refresh();
    const failure =
      myGames.failure ?? (myGames.player ? undefined : await becomeOnlineGuest(preferences().name));
    if (failure) return { failure };
  }
  let answer = await request();
  if (answer.failure?.code === 'not-signed-in') {
    // A guest whose cookie has run out starts afresh. An account is told.
    if (identity.id) await myGames.refresh();
    else if (!(await becomeOnlineGuest(preferences().name))) answer = await request();
  }
  if (!answer.failure && myGames.player?.guest && !renewed) {
    renewed = true;
    void postGuest(myGames.player.name);
  }
  return answer;
}

/** The same, and notes the game that comes back. */
export async function asPlayer(
  request: () => Promise<ApiResult<OnlineGame>>,
): Promise<ApiResult<OnlineGame>> {
  const answer = await withPlayer(request);
  if (answer.data) myGames.note(snapshotOf(answer.data));
  return answer;
}
