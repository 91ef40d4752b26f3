// What was played here without an account. It stays the guest's until an account says that it is its own.

import * as v from 'valibot';
import { idOf, versioned } from '../../shared/schema/versioned.ts';
import { resumeGame } from '../current-game/current-game.ts';
import { readLastGame } from '../games/played.ts';
import { identity } from '../identity/identity.svelte.ts';
import { personal } from '../identity/personal.ts';
import { absorb, collect, release, tally, type Tally } from './belongings.ts';

const answer = personal({
  key: 'merels.claim',
  read: versioned(1, { declined: v.boolean() }),
  initial: () => ({ format: 1 as const, declined: false }),
});

/** Wins are claimed one by one, and the server moves a guest's games online by itself. */
const collectFor = async (account: string | undefined) => ({
  ...(await collect(undefined, account)),
  wins: [],
  online: [],
});

class GuestProgress {
  /** Nothing if there is nothing to claim. */
  found = $state.raw<Tally>();
  #claiming: Promise<void> | undefined;

  /** Whether the account that is signed in has said that it is not its own. */
  get declined(): boolean {
    return answer.value.declined;
  }

  async look(): Promise<void> {
    await this.#claiming?.catch(() => undefined);
    const found = await collectFor(identity.id).then(tally, () => undefined);
    this.found = found && Object.values(found).some(Boolean) ? found : undefined;
  }

  decline(): void {
    answer.set({ format: 1, declined: true });
  }

  /** Rejects when storage fails, and the guest then still has it all. */
  claim(account: string): Promise<void> {
    this.#claiming ??= this.#move(account).finally(() => (this.#claiming = undefined));
    return this.#claiming;
  }

  async #move(account: string): Promise<void> {
    const [belongings, last] = await Promise.all([collectFor(account), readLastGame(undefined)]);
    await release(undefined, belongings, await absorb(account, belongings, 'own'));
    answer.of(account).clear();
    this.found = undefined;
    await resumeGame(idOf(last));
  }
}

export const guestProgress = new GuestProgress();
