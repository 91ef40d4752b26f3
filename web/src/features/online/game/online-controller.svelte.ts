import type { Snapshot } from '../../../api/online-game.ts';
import type { ApiResult } from '../../../api/result.ts';
import type { Offer, OfferAction, OnlineGame } from '../../../api/types.ts';
import { FREE_MOVES } from '../../../game/clock.ts';
import { positionOf, type Moves } from '../../../game/game.ts';
import { describeFailure } from '../../../services/identity/failures.ts';
import { reportPly, reportStep } from '../../../services/narration/feedback.ts';
import { endingOf, replay } from '../../../services/online/facts.ts';
import type { FollowedGame } from '../../../services/online/followed-game.svelte.ts';
import { myGames } from '../../../services/online/my-games.svelte.ts';
import { readSavedStep } from '../../../services/online/records.ts';
import { sendOffer } from '../../../services/online/requests.ts';
import { unsentMoves } from '../../../services/online/unsent-moves.svelte.ts';
import { toasts } from '../../../shared/ui/toasts.svelte.ts';
import { otherSide, playMove, type Step } from '../../../shared/wasm/rules.ts';
import { Persisted } from '../../../storage/persisted.svelte.ts';
import { BoardView } from '../../../widgets/playing/board-view.svelte.ts';

const savedStep = new Persisted<ReturnType<typeof readSavedStep> | undefined>({
  key: 'merels.online-step',
  area: 'sessionStorage',
  read: readSavedStep,
  initial: () => undefined,
});

/** A game online as this device's player or spectator sees it, and what they can do in it. */
export class OnlineController {
  #replayed: Moves | undefined;

  constructor(
    readonly followed: FollowedGame,
    readonly first: Snapshot,
  ) {}

  readonly snapshot = $derived.by(() => this.followed.snapshot ?? this.first);
  readonly game = $derived(this.snapshot.game);
  readonly side = $derived.by(() => this.followed.side);
  readonly opponentSide = $derived(this.side && otherSide(this.side));
  readonly over = $derived(this.game.status === 'over');
  readonly bothMoved = $derived(this.game.moves.length >= FREE_MOVES);

  /** The player's move that is on the board, and that the server has yet to confirm. */
  readonly unsent = $derived.by(() => {
    const move = unsentMoves.of(this.game.id);
    return this.side && !this.over && move?.ply === this.game.moves.length ? move.move : undefined;
  });

  readonly moves = $derived.by(() => {
    const { rules, moves: confirmed } = this.game;
    try {
      this.#replayed = replay(
        rules,
        this.unsent ? [...confirmed, this.unsent] : confirmed,
        this.#replayed,
      );
    } catch {
      // A take-back has overtaken it, and the server is about to refuse it.
      this.#replayed = replay(rules, confirmed, this.#replayed);
    }
    return this.#replayed;
  });

  readonly view = new BoardView({
    moves: () => this.moves,
    result: () => endingOf(this.game),
    canMove: () => {
      const { turn, outcome } = positionOf(this.moves);
      return !this.over && !outcome && turn === this.side;
    },
    savedStep: () => {
      const saved = savedStep.latest();
      const here = saved?.game === this.game.id && saved.position === positionOf(this.moves).text;
      return here ? saved.step : null;
    },
    onpending: (step) => this.#step(step),
    onmove: (move) => this.#move(move),
  });

  offer(offer: Offer, action: OfferAction): Promise<void> {
    return this.ask((id) => sendOffer(id, { offer, action, ply: this.game.moves.length }));
  }

  /** Makes a request, and says why if it comes to nothing. */
  async ask(request: (id: string) => Promise<ApiResult<OnlineGame>>): Promise<void> {
    const failure = await this.followed.apply(request(this.game.id));
    if (failure) toasts.show(describeFailure(failure), { id: 'online', tone: 'problem' });
  }

  #step(step: Step | undefined): void {
    const { text, turn } = positionOf(this.moves);
    if (step) reportStep(turn, step);
    savedStep.set({ format: 1, game: this.game.id, position: text, step: step?.text ?? null });
  }

  #move(entered: string): void {
    const { id, moves, seq } = this.game;
    // The server answers in the rules’ spelling, which may have two removals the other way round.
    const ply = playMove(positionOf(this.moves).text, entered);
    reportPly(ply);
    this.#step(undefined);
    const player = myGames.playerId;
    if (player) unsentMoves.add({ game: id, player, ply: moves.length, seq, move: ply.text });
  }
}
