import { api } from '../../api/client.ts';
import { knownSince, newer, seatOf, snapshotOf, type Snapshot } from '../../api/online-game.ts';
import { resultOf, type Failure } from '../../api/result.ts';
import type { OnlinePlayer } from '../../api/types.ts';
import { formatFor, type Format } from '../../game/stored-rules.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';
import { identity } from '../identity/identity.svelte.ts';
import { noteHost, refreshIdentity } from '../identity/session.ts';
import { waitsFor } from './facts.ts';
import { readMyGames } from './records.ts';

interface Stored {
  format: Format;
  account: string | null;
  player: OnlinePlayer | null;
  games: Snapshot[];
}

const NOBODY: Stored = { format: 1, account: null, player: null, games: [] };

const ifCurrent = (stored: Stored) => (stored.account === (identity.id ?? null) ? stored : NOBODY);

/** Who plays online on this device, and their games that are not over, as last seen by any tab. */
class MyGames {
  readonly #store = new Persisted<Stored>({
    key: 'merels.online-games',
    read: readMyGames,
    initial: () => NOBODY,
  });
  readonly #stored = $derived(ifCurrent(this.#store.value));

  /** Why the list may be out of date. */
  failure = $state.raw<Failure>();

  readonly player = $derived(this.#stored.player);
  readonly playerId = $derived(this.player?.id);
  readonly games = $derived(
    this.#stored.games.map(({ game }) => game).filter(({ status }) => status !== 'over'),
  );
  /** Those in which it is the player's turn, and the challenges to them. */
  readonly waiting = $derived(this.games.filter((game) => waitsFor(game, this.playerId ?? '')));

  find(id: string): Snapshot | undefined {
    return this.#stored.games.find(({ game }) => game.id === id);
  }

  /** Takes in news of any game. One that has ended stays until the next refresh, for other tabs to see. */
  note(snapshot: Snapshot, askedAt = 0): void {
    const { game } = snapshot;
    const stored = ifCurrent(this.#store.latest());
    const known = stored.games.find((other) => other.game.id === game.id);
    if (!known && (game.status === 'over' || !seatOf(game, stored.player?.id))) return;
    const others = stored.games.filter((other) => other !== known);
    this.#set({ ...stored, games: [newer(snapshot, knownSince(askedAt, known)), ...others] });
  }

  #set(stored: Omit<Stored, 'format'>): void {
    this.#store.set({
      ...stored,
      format: formatFor(...stored.games.map(({ game }) => game.rules)),
    });
  }

  /** So that the next person at this device does not find them. */
  forget(): void {
    this.#store.set(NOBODY);
  }

  readonly refresh = oneAtATime(async () => {
    // Until the server has heard of a sign-out, the cookie is still the last player's.
    if (identity.latest().signOutOwed) await refreshIdentity();
    if (identity.latest().signOutOwed) return void (this.failure = { code: 'unreachable' });
    const [asker, askedAt] = [identity.id, Date.now()];
    const { data, failure } = await resultOf(api.GET('/api/v1/games'));
    noteHost(failure);
    this.failure = failure;
    if (failure || asker !== identity.id) return;
    const { player } = data;
    const guest = player?.guest ?? false;
    // The cookie and the device may disagree. Were that mended later, the board would go dead meanwhile.
    if ((player !== null && !guest) !== (asker !== undefined)) await refreshIdentity();
    const account = identity.id ?? null;
    if (identity.latest().signOutOwed || (account !== null && guest)) return;
    const before = ifCurrent(this.#store.latest());
    const known = before.player?.id === player?.id ? before.games : [];
    const since = known.flatMap((snapshot) => knownSince(askedAt, snapshot) ?? []);
    const listed = data.games.map((game) =>
      newer(
        snapshotOf(game),
        since.find((other) => other.game.id === game.id),
      ),
    );
    const isListed = (id: string) => data.games.some((game) => game.id === id);
    const madeSince = since.filter(({ game }) => !isListed(game.id));
    this.#set({ account, player, games: [...madeSince, ...listed] });
    if (guest !== identity.isOnlineGuest) identity.update({ onlineGuest: guest });
  });
}

export const myGames = new MyGames();
