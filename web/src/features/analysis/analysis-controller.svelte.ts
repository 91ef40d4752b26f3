import { MoveInput } from '../../board/move-input.svelte.ts';
import { isAtStake } from '../../services/current-game/fair-play.ts';
import { survey } from '../../services/engine/reviewer.ts';
import { soundPly } from '../../services/narration/feedback.ts';
import { playSound } from '../../services/narration/sound.ts';
import { describePly } from '../../services/narration/wording.ts';
import { isInPlay } from '../../services/online/fair-play.svelte.ts';
import { loadedGameOf, type LoadedGame } from '../../services/study/loaded-game.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { playMove, type Position } from '../../shared/wasm/rules.ts';
import type { StepDirection } from '../../widgets/moves/Stepper.svelte';
import type { Analysis } from './analysis-record.ts';
import type { Candidate } from './outlooks.ts';
import { Branch, type Node } from './tree.svelte.ts';

/** A first answer at once, then better ones. Each is short, so that the next move need not wait. */
const SLICES_MS = [40, 160, 400, 400, 400, 400, 400];

/** The state of the analysis board: the moves tried, the one in view, and the engine's opinion. */
export class AnalysisController implements Analysis {
  readonly origin: string;
  readonly root: Node;
  current: Node;
  /** Off for those who want to think for themselves. */
  advising = $state(true);
  thinking = $state(false);
  failure = $state<string>();
  #found = $state.raw<{ position: Position; candidates: Candidate[] }>();

  constructor({ origin, root, current }: Analysis) {
    this.origin = origin;
    this.root = root;
    this.current = $state.raw(current);
  }

  readonly position = $derived.by(() => this.current.position);
  readonly branch = $derived.by(() => (this.current instanceof Branch ? this.current : undefined));

  readonly input = $derived(
    new MoveInput(this.position, {
      onmove: (move) => this.play(move),
      onrefusal: () => playSound('refuse'),
    }),
  );

  /** Whether this is one of the player's games that go on online. */
  readonly inPlay = $derived.by(() =>
    isInPlay({ start: this.root.position, plies: this.current.path.map(({ ply }) => ply) }),
  );
  /** That, or where the ranked game on the play screen stands. Then advice would be help. */
  readonly guarded = $derived(this.inPlay || isAtStake(this.position));

  readonly wanted = $derived(this.advising && !this.guarded && !this.position.outcome);

  /** The legal moves, the best first, as far as the engine has come. */
  readonly candidates = $derived(
    this.wanted && this.#found?.position === this.position ? this.#found.candidates : [],
  );

  /** The line through the position in view, as a game. */
  readonly game: LoadedGame = $derived.by(() => {
    const moves = this.current.end.path.map(({ ply }) => ply.text);
    const { rules, fen } = this.root.position;
    return loadedGameOf({ rules, start: fen, moves, result: undefined });
  });

  play(move: string): void {
    this.show(this.current.play(move));
  }

  show(node: Node): void {
    if (node === this.current) return;
    if (node instanceof Branch && node.parent === this.current) soundPly(node.ply);
    announce(node instanceof Branch ? describePly(node.ply) : t.play.atStart);
    this.current = node;
  }

  step(direction: StepDirection): void {
    const { root, current, branch, input } = this;
    if (direction === 'previous' && input.pending) return input.cancel();
    const to = {
      first: root,
      previous: branch?.parent,
      next: current.branches[0],
      last: current.end,
    };
    this.show(to[direction] ?? current);
  }

  /** Takes away the move in view, and all that follows it. */
  prune(): void {
    const { branch } = this;
    if (!branch) return;
    this.show(branch.parent);
    branch.remove();
  }

  /** Looks into `position` until the signal aborts, the time is spent or nothing is left to find. */
  async think(position: Position, signal: AbortSignal): Promise<void> {
    [this.thinking, this.failure] = [true, undefined];
    try {
      for (const milliseconds of SLICES_MS) {
        const lines = await survey(position.text, milliseconds, signal);
        signal.throwIfAborted();
        const candidates = lines.map((line) => ({
          ...line,
          ply: playMove(position.text, line.moves[0]),
        }));
        this.#found = { position, candidates };
        if (lines.every(({ outlook }) => outlook.within)) break;
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error instanceof Error ? error.message : String(error);
    }
    this.thinking = false;
  }
}
