import { snapshotOf } from '../../api/online-game.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';

import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';
import { describeFailure } from '../identity/failures.ts';
import { myGames } from './my-games.svelte.ts';
import { readUnsentMoves, type UnsentMove } from './records.ts';
import { isPassing, sendMove } from './requests.ts';

// After an outage the server gives a clock a second and a tenth of its length. Retries keep within that.
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
const RETRY_GROWTH = 1.05;

const keyOf = ({ game, seq }: UnsentMove) => `${game} ${seq}`;

/** The moves that the server has yet to confirm. Each is sent until it is played or refused. */
class UnsentMoves {
  readonly #store = new Persisted<{ format: 1; moves: UnsentMove[] }>({
    key: 'merels.online-moves',
    read: readUnsentMoves,
    initial: () => ({ format: 1, moves: [] }),
  });
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = FIRST_RETRY_MS;
  /** Each goes by itself, so that an answer that hangs holds up no other move. */
  readonly #onTheWay: Record<string, boolean> = {};

  of(game: string): UnsentMove | undefined {
    return this.#store.value.moves.find(
      (move) => move.game === game && move.player === myGames.playerId,
    );
  }

  add(move: UnsentMove): void {
    // An earlier one of the game has been played, or there would be no new turn.
    this.#change((moves) => [...moves.filter(({ game }) => game !== move.game), move]);
    this.send();
  }

  readonly send = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const move of this.#store.latest().moves) {
      if (move.player === myGames.playerId && !this.#onTheWay[keyOf(move)]) void this.#try(move);
    }
  };

  async #try(move: UnsentMove): Promise<void> {
    this.#onTheWay[keyOf(move)] = true;
    const { data, failure } = await sendMove(move);
    this.#onTheWay[keyOf(move)] = false;
    if (failure && isPassing(failure)) {
      this.#timer ??= setTimeout(this.send, this.#wait);
      this.#wait = Math.min(this.#wait * RETRY_GROWTH, LAST_RETRY_MS);
      return;
    }
    this.#wait = FIRST_RETRY_MS;
    if (data) myGames.note(snapshotOf(data));
    else {
      const text = sentences(t.online.game.moveRefused, describeFailure(failure));
      toasts.show(text, { id: 'online', tone: 'problem' });
      void myGames.refresh();
      // It goes up when its player has signed in again.
      if (failure.code === 'not-signed-in') return;
    }
    this.#change((moves) => moves.filter((other) => keyOf(other) !== keyOf(move)));
  }

  #change(change: (moves: UnsentMove[]) => UnsentMove[]): void {
    this.#store.update((stored) => ({ ...stored, moves: change(stored.moves) }));
  }
}

export const unsentMoves = new UnsentMoves();
