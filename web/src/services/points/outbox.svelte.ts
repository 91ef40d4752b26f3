import { SvelteMap } from 'svelte/reactivity';
import type { ApiResult } from '../../api/result.ts';
import type { WinReceipt } from '../../api/types.ts';
import type { WinOutcome, WinRecord } from '../../game/win-record.ts';
import { outcomeOf, type Delay, type DelayReason } from './outcome.ts';

const FIRST_RETRY_SECONDS = 2;
const SLOWEST_RETRY_SECONDS = 300;
/** A host may raise its cap or upgrade at any time, so no hold is trusted for longer. */
const LONGEST_HOLD_SECONDS = 3600;

/** The world around the outbox. */
export interface OutboxHost {
  /** The waiting wins of the account that is signed in at this moment, oldest first. */
  waiting(): readonly WinRecord[];
  send(win: WinRecord): Promise<ApiResult<WinReceipt>>;
  /** Must take the win out of `waiting`. */
  settle(win: WinRecord, verdict: WinOutcome): Promise<void>;
}

interface Hold {
  reason: DelayReason;
  until: number;
  /** How often in a row it has been set. */
  attempts: number;
}

const keysOf = ({ owner, level, seed }: WinRecord) => ({
  account: `${owner}`,
  level: `${owner} ${level}`,
  win: `${owner} ${seed}`,
});

/** Sends waiting wins one by one, and remembers which of them must wait, why and until when. */
export class Outbox {
  readonly #holds = new SvelteMap<string, Hold>();

  constructor(private readonly host: OutboxHost) {}

  /** Sends all that is due. Says whether the server had anything to say about the account. */
  async flush(): Promise<boolean> {
    // However slow the answers, no win is tried twice in one round.
    const started = Date.now();
    const next = () => this.host.waiting().find((win) => this.#dueAt(win) <= started);
    let news = false;
    for (let win = next(); win; win = next()) {
      const outcome = outcomeOf(await this.host.send(win));
      if ('reason' in outcome) this.#hold(win, outcome);
      else await this.#settle(win, outcome);
      news ||= !('reason' in outcome) || outcome.reason === 'signed-out';
    }
    return news;
  }

  /** When `flush` will next have something to do; `Infinity` if nothing waits. */
  nextAttempt(): number {
    return this.host.waiting().reduce((at, win) => Math.min(at, this.#dueAt(win)), Infinity);
  }

  reasonFor(win: WinRecord): DelayReason | undefined {
    return this.#holdsOn(win).at(-1)?.reason;
  }

  /** Makes every win due, as when the connection is back. */
  release(): void {
    this.#holds.clear();
  }

  #holdsOn(win: WinRecord): Hold[] {
    return Object.values(keysOf(win)).flatMap((key) => this.#holds.get(key) ?? []);
  }

  #dueAt(win: WinRecord): number {
    return Math.max(0, ...this.#holdsOn(win).map(({ until }) => until));
  }

  #hold(win: WinRecord, { reason, scope, seconds }: Delay): void {
    const key = keysOf(win)[scope];
    const attempts = this.#holds.get(key)?.attempts ?? 0;
    const backoff = Math.min(FIRST_RETRY_SECONDS * 2 ** attempts, SLOWEST_RETRY_SECONDS);
    const wait = Math.max(1, Math.min(seconds ?? backoff, LONGEST_HOLD_SECONDS));
    this.#lift(win);
    this.#holds.set(key, { reason, until: Date.now() + wait * 1000, attempts: attempts + 1 });
  }

  #settle(win: WinRecord, verdict: WinOutcome): Promise<void> {
    this.#lift(win);
    return this.host.settle(win, verdict);
  }

  #lift(win: WinRecord): void {
    for (const key of Object.values(keysOf(win))) this.#holds.delete(key);
  }
}
