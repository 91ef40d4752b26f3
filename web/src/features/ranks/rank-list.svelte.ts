import { api } from '../../api/client.ts';
import { resultOf, type Failure } from '../../api/result.ts';
import type { Entry } from '../../api/types.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { noteHost } from '../../services/identity/session.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';
import { joinPages, readListRecord, type ListRecord, type Period } from './list-record.ts';

const ROWS_KEPT = 200;

const lastSeen = (period: Period) =>
  new Persisted<ListRecord | undefined>({
    key: `merels.ranks.${period}`,
    read: readListRecord,
    initial: () => undefined,
  });

const STORES = { all: lastSeen('all'), week: lastSeen('week') };

/** One period's leaderboard, as far as it has been paged. It starts as the last one seen. */
export class RankList {
  seen = $state.raw<ListRecord>();
  /** Where the next page begins. Only a fresh list has one. */
  next = $state<string | null>(null);
  failure = $state.raw<Failure>();
  /** Whether the list is on its way to being replaced. */
  reloading = $state(false);

  #requests = 0;
  #pages = 1;

  constructor(readonly period: Period) {
    this.seen = STORES[period].latest();
  }

  /** The row of whoever plays now, never that of an earlier player on this device. */
  get own(): Entry | undefined {
    return (this.seen?.account === identity.id && this.seen?.me) || undefined;
  }

  /** Fetches as many pages as are on show, so that the reader keeps their place. */
  async reload(): Promise<void> {
    this.reloading = true;
    await this.#load(this.#pages);
  }

  /** Resolves to the first of the new rows. */
  async more(): Promise<Entry | undefined> {
    const first = this.next ? await this.#load(1, this.next) : undefined;
    if (first) this.#pages++;
    return first;
  }

  async #load(pages: number, cursor?: string): Promise<Entry | undefined> {
    const request = ++this.#requests;
    const account = identity.id ?? null;
    const earlier = cursor ? this.seen : undefined;
    let [entries, after] = [earlier?.entries ?? [], cursor];
    for (let left = pages; ; left--) {
      const query = { period: this.period, after };
      const { data, failure } = await resultOf(
        api.GET('/api/v1/leaderboard', { params: { query } }),
      );
      if (request !== this.#requests) return undefined;
      noteHost(failure);
      this.failure = failure;
      entries = joinPages(entries, data?.entries ?? []);
      after = data?.next ?? undefined;
      if (after && left > 1) continue;

      this.reloading = false;
      if (!data) return undefined;
      const me = account ? data.me : null;
      this.seen = { format: 1, time: earlier?.time ?? Date.now(), entries, me, account };
      this.next = data.next;
      STORES[this.period].set({ ...this.seen, entries: entries.slice(0, ROWS_KEPT) });
      return data.entries[0];
    }
  }
}
