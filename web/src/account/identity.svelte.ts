import { LocalRecord } from '../storage/local-record.ts';
import { GUEST, readIdentityRecord, type IdentityRecord } from './identity-record.ts';

const storage = new LocalRecord('merels.account', readIdentityRecord);

/** Who plays on this device, the same in every tab. Where storage fails, it holds for this tab. */
class Identity {
  #record = $state.raw(storage.read() ?? GUEST);
  /** Storage as this tab last saw it, to tell another tab's change from a failed write. */
  #seen = JSON.stringify(storage.read());

  readonly me = $derived(this.#record.me);
  /** Undefined for a guest. */
  readonly id = $derived(this.me?.id);
  readonly lapsed = $derived(this.#record.lapsed);
  readonly noApi = $derived(this.#record.noApi);
  /** The account in whose name the server can be asked. */
  readonly signedInAs = $derived(this.lapsed ? undefined : this.id);

  /** Includes what another tab has only just done. It is the same object until something changes. */
  latest(): IdentityRecord {
    const stored = storage.read();
    if (JSON.stringify(stored) !== this.#seen) {
      this.#seen = JSON.stringify(stored);
      this.#record = stored ?? GUEST;
    }
    return this.#record;
  }

  update(changes: Partial<IdentityRecord>): void {
    const record = { ...this.latest(), ...changes };
    if (JSON.stringify(record) === JSON.stringify(this.#record)) return;
    this.#record = record;
    if (storage.write(record)) this.#seen = JSON.stringify(record);
  }

  follow(): void {
    addEventListener('storage', () => this.latest());
    // A tab that was frozen has missed the news.
    document.addEventListener('visibilitychange', () => this.latest());
  }
}

export const identity = new Identity();
