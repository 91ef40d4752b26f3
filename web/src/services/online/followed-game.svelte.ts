import { untrack } from 'svelte';
import { knownSince, newer, seatOf, snapshotOf, type Snapshot } from '../../api/online-game.ts';
import type { ApiResult, Failure } from '../../api/result.ts';
import { keepSocket } from '../../api/socket.ts';
import type { OnlineEvent, OnlineGame } from '../../api/types.ts';
import { timeLeft } from '../../game/clock.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { identity } from '../identity/identity.svelte.ts';
import { noteHost } from '../identity/session.ts';
import { afterEvent } from './events.ts';
import { timeOf } from './facts.ts';
import { myGames } from './my-games.svelte.ts';
import { holdOnScreen } from './on-screen.ts';
import { getGame, isPassing } from './requests.ts';
import { unsentMoves } from './unsent-moves.svelte.ts';

const PING_EVERY_MS = 5000;
/** While a time has run out here and the game is not over, the server is asked this often. */
const OVERDUE_MS = 1000;

/** One game of the server, kept up to date through any loss of connection. */
export class FollowedGame {
  #fetched = $state.raw<Snapshot>();
  /** Why the game could not be had, the last time that it was asked for. */
  failure = $state.raw<Failure>();
  /** Undefined until the first attempt has come to something. */
  connected = $state<boolean>();

  #listeners: ((event: OnlineEvent) => void)[] = [];
  #downtime: unknown;

  constructor(readonly id: string) {}

  /** A move's answer, another tab or an earlier visit may know more than this one's socket. */
  readonly snapshot = $derived.by(() => {
    const listed = myGames.find(this.id);
    return this.#fetched ? newer(this.#fetched, listed) : listed;
  });
  /** The side of whoever plays on this device, unless they only watch. */
  readonly side = $derived(this.snapshot && seatOf(this.snapshot.game, myGames.playerId));
  readonly #refused = $derived(this.failure !== undefined && !isPassing(this.failure));

  /** Tells of each event before it is applied. Returns the function that stops listening. */
  listen(listener: (event: OnlineEvent) => void): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Follows the game for as long as the component or effect that calls this lasts. */
  follow(): void {
    // Presence goes by the cookie at the handshake, so a new player needs a new socket.
    $effect(() => {
      void [identity.id, myGames.playerId];
      if (this.#refused || identity.noApi) return;
      return untrack(() => this.#connect());
    });

    $effect(() => holdOnScreen(this.id));

    // The list forgets a game that has ended.
    $effect(() => void (this.#fetched = this.snapshot));

    $effect(() => {
      const left = this.snapshot && this.connected ? nextDeadline(this.snapshot) : Infinity;
      if (left === Infinity) return;
      const timer = setTimeout(this.refresh, Math.max(left, OVERDUE_MS));
      return () => clearTimeout(timer);
    });
  }

  readonly refresh = oneAtATime(async () => {
    const askedAt = Date.now();
    const { data, failure } = await getGame(this.id);
    noteHost(failure);
    this.failure = failure;
    if (data) this.#take(snapshotOf(data), askedAt);
  });

  /** Takes the game from an answer, or else returns why there is none. */
  async apply(request: Promise<ApiResult<OnlineGame>>): Promise<Failure | undefined> {
    const { data, failure } = await request;
    if (data) this.#take(snapshotOf(data));
    else void this.refresh();
    return failure;
  }

  #connect(): () => void {
    const onVisible = () => document.hidden || void this.refresh();
    document.addEventListener('visibilitychange', onVisible);
    const close = keepSocket({
      pingEveryMs: PING_EVERY_MS,
      prepare: async () => {
        await this.refresh();
        if (this.failure) return undefined;
        unsentMoves.send();
        return `games/${this.id}/events?after=${this.snapshot?.game.seq ?? 0}`;
      },
      onconnection: (open) => (this.connected = open),
      onmessage: (message) => {
        if (message.type === 'pong') this.#noteDowntime(message.downtime_ms);
        else this.#receive(message as OnlineEvent);
      },
    });
    return () => {
      document.removeEventListener('visibilitychange', onVisible);
      close();
      this.connected = undefined;
    };
  }

  #receive(event: OnlineEvent): void {
    for (const listener of this.#listeners) listener(event);
    const next = this.snapshot && afterEvent(this.snapshot, event, Date.now());
    if (next) this.#take(next);
    else void this.#catchUp(event.seq);
  }

  /** No later event may come to make up for a request that fails. */
  async #catchUp(seq: number): Promise<void> {
    await this.refresh();
    const behind = (this.snapshot?.game.seq ?? 0) < seq;
    if (behind && this.connected) setTimeout(() => this.#catchUp(seq), OVERDUE_MS);
  }

  /** The server sets the clocks back after an outage. */
  #noteDowntime(downtime: unknown): void {
    if (this.#downtime !== undefined && downtime !== this.#downtime) void this.refresh();
    this.#downtime = downtime;
  }

  #take(snapshot: Snapshot, askedAt = 0): void {
    this.#fetched = newer(snapshot, knownSince(askedAt, this.#fetched));
    myGames.note(snapshot, askedAt);
  }
}

/** How long until the game ends unless somebody moves. */
function nextDeadline(snapshot: Snapshot): number {
  const { game, at } = snapshot;
  const clock = game.clock?.running && timeOf(snapshot, game.clock.running);
  const expiry = game.expires_in_ms !== null && { ms: game.expires_in_ms, since: at };
  return Math.min(...[clock, expiry].map((time) => (time ? timeLeft(time, Date.now()) : Infinity)));
}
