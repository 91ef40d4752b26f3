import type { ApiResult, Failure } from '../../api/result.ts';
import type { Tournament, TournamentRound } from '../../api/types.ts';
import { isPassing } from '../../services/online/requests.ts';
import { keepAsking } from '../../shared/tasks/keep-asking.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { getRound, getTournament } from './requests.ts';

const REFRESH_MS = 2000;
/** A large field has more to send, and more phones that ask. */
const MS_A_PLAYER = 25;

/** A tournament as last seen. It is kept through a lost connection. */
export class FollowedTournament {
  tournament = $state.raw<Tournament>();
  failure = $state.raw<Failure>();
  #chosen = $state<number>();
  #earlier = $state.raw<TournamentRound>();

  constructor(readonly id: string) {}

  /** The round that the reader has gone back to, or else the last. */
  readonly round = $derived.by(() => {
    const current = this.tournament?.current ?? undefined;
    const isEarlier = this.#chosen !== undefined && this.#chosen < (current?.round ?? 0);
    return (isEarlier && this.#earlier) || current;
  });

  readonly refresh = oneAtATime(async () => {
    const chosen = this.#chosen;
    const [{ data, failure }, earlier] = await Promise.all([
      getTournament(this.id),
      chosen === undefined ? undefined : getRound(this.id, chosen),
    ]);
    this.failure = failure;
    if (data || !isPassing(failure)) this.tournament = data;
    if (!earlier?.failure) this.#earlier = earlier?.data;
  });

  show(round: number): void {
    this.#chosen = round < (this.tournament?.current?.round ?? 0) ? round : undefined;
    void this.refresh();
  }

  /** Resolves to the request's failure, once the tournament is up to date. */
  async change(request: Promise<ApiResult<unknown>>): Promise<Failure | undefined> {
    const { failure } = await request;
    await this.refresh();
    return failure;
  }

  /** Returns the function that stops it. */
  follow(): () => void {
    const players = () => this.tournament?.standings.length ?? 0;
    return keepAsking(this.refresh, () => Math.max(REFRESH_MS, players() * MS_A_PLAYER));
  }
}
