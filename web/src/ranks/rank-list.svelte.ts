import { identity } from '../account/identity.svelte.ts';
import { noteHost } from '../account/session.ts';
import { ask, type Failure } from '../api/answer.ts';
import { api } from '../api/client.ts';
import type { Entry } from '../api/types.ts';
import { LocalRecord } from '../storage/local-record.ts';
import { joinPages, readListRecord, type ListRecord, type Period } from './list-record.ts';

const ROWS_KEPT = 200;

/** One period's leaderboard, as far as it has been paged. It starts as the last one seen. */
export class RankList {
  readonly #storage: LocalRecord<ListRecord>;
  #requests = 0;

  seen = $state.raw<ListRecord>();
  /** Where the next page begins. Only a fresh list has one. */
  next = $state<string | null>(null);
  failure = $state.raw<Failure>();

  constructor(readonly period: Period) {
    this.#storage = new LocalRecord(`merels.ranks.${period}`, readListRecord);
    this.seen = this.#storage.read();
  }

  /** The row of whoever plays now, never that of an earlier player on this device. */
  get own(): Entry | undefined {
    return (this.seen?.account === identity.id && this.seen?.me) || undefined;
  }

  async reload(): Promise<void> {
    await this.#load();
  }

  /** Resolves to the first of the new rows. */
  async more(): Promise<Entry | undefined> {
    return this.next ? this.#load(this.next) : undefined;
  }

  async #load(after?: string): Promise<Entry | undefined> {
    const request = ++this.#requests;
    const account = identity.signedInAs ?? null;
    const query = { period: this.period, after };
    const { data, failure } = await ask(api.GET('/api/v1/leaderboard', { params: { query } }));
    if (request !== this.#requests) return undefined;
    noteHost(failure);
    this.failure = failure;
    if (failure) return undefined;

    const earlier = after ? this.seen : undefined;
    const entries = joinPages(earlier?.entries ?? [], data.entries);
    const me = account ? data.me : null;
    this.seen = { format: 1, time: earlier?.time ?? Date.now(), entries, me, account };
    this.next = data.next;
    this.#storage.write({ ...this.seen, entries: entries.slice(0, ROWS_KEPT) });
    return data.entries[0];
  }
}
