import { Persisted } from '../../storage/persisted.svelte.ts';
import { GUEST, readIdentityRecord, type IdentityRecord } from './identity-record.ts';

/** Who plays on this device, the same in every tab. Where storage fails, it holds for this tab. */
class Identity {
  readonly #store = new Persisted({
    key: 'merels.account',
    read: readIdentityRecord,
    initial: () => GUEST,
  });
  readonly #record = $derived(this.#store.value);

  /** The account that is signed in, as far as the device knows. */
  readonly me = $derived(this.#record.lapsed ? null : this.#record.me);
  /** Undefined for a guest. */
  readonly id = $derived(this.me?.id);
  /** The account whose session the server has ended, until somebody signs in or dismisses it. */
  readonly lapsed = $derived(this.#record.lapsed ? this.#record.me : null);
  readonly noApi = $derived(this.#record.noApi);
  /** Whether a server is known to be there. On a first visit it is not, until it has answered. */
  readonly hasServer = $derived(this.#record.apiSeen ?? this.#record.me !== null);
  readonly isOnlineGuest = $derived(this.#record.onlineGuest ?? false);
  /** Whether the device may have games online. */
  readonly playsOnline = $derived(this.me !== null || this.isOnlineGuest);

  /** Includes what another tab has only just done. It is the same object until something changes. */
  latest(): IdentityRecord {
    return this.#store.latest();
  }

  /** Whose a game is after a move at this screen. It stays with its first account while that lasts. */
  ownerAfter(owner: string | undefined): string | undefined {
    return owner && !this.#record.ended?.includes(owner) ? owner : this.id;
  }

  update(changes: Partial<IdentityRecord>): void {
    this.#store.update((record) => ({ ...record, ...changes }));
  }
}

export const identity = new Identity();
