import { MoveInput } from '../board/move-input.svelte.ts';
import { describePly } from '../board/wording.ts';
import { t as playText } from '../messages/play.ts';
import { hasBegun, positionOf } from '../play/game.ts';
import { session } from '../play/open-session.ts';
import { survey } from '../study/engine.ts';
import type { Stride } from '../study/Stepper.svelte';
import type { Subject } from '../study/subject.ts';
import { soundPly } from '../study/wording.ts';
import { announce } from '../ui/announcer.svelte.ts';
import { playSound } from '../ui/sound.ts';
import { playMove, type Position } from '../wasm/rules.ts';
import type { Analysis } from './notebook.ts';
import type { Candidate } from './outlooks.ts';
import { Branch, Node } from './tree.svelte.ts';

/** A first answer at once, then better ones. Each is short, so that the next move need not wait. */
const SLICES_MS = [40, 160, 400, 400, 400, 400, 400];

/** The state of the analysis board: the moves tried, the one in view, and the engine's opinion. */
export class Explorer implements Analysis {
  root: Node;
  current: Node;
  /** Off for those who want to think for themselves. */
  advising = $state(true);
  thinking = $state(false);
  failure = $state<string>();
  #found = $state.raw<{ position: Position; candidates: Candidate[] }>();

  constructor({ root, current }: Analysis) {
    this.root = $state.raw(root);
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

  /** Whether this is where the ranked game on the play screen stands. Then advice would be help. */
  readonly guarded = $derived.by(() => {
    const { game } = session;
    const atStake = game.record.ranked && !game.record.result && hasBegun(game);
    return atStake && positionOf(game).text === this.position.text;
  });

  readonly wanted = $derived(this.advising && !this.guarded && !this.position.outcome);

  /** The legal moves, the best first, as far as the engine has come. */
  readonly candidates = $derived(
    this.wanted && this.#found?.position === this.position ? this.#found.candidates : [],
  );

  /** The line through the position in view, as a game. */
  readonly subject: Subject = $derived.by(() => {
    const [start, plies] = [this.root.position, this.current.end.path.map(({ ply }) => ply)];
    const outcome = (plies.at(-1)?.after ?? start).outcome;
    const result = outcome && (outcome.winner ?? 'draw');
    const moves = plies.map(({ text }) => text);
    return { start, plies, sheet: { start: start.text, moves, result, tags: [], comments: [] } };
  });

  play(move: string): void {
    this.show(this.current.play(move));
  }

  show(node: Node): void {
    if (node === this.current) return;
    if (node instanceof Branch && node.parent === this.current) soundPly(node.ply);
    announce(node instanceof Branch ? describePly(node.ply) : playText.atStart);
    this.current = node;
  }

  step(stride: Stride): void {
    const { root, current, branch, input } = this;
    if (stride === 'previous' && input.pending) return input.cancel();
    const to = {
      first: root,
      previous: branch?.parent,
      next: current.branches[0],
      last: current.end,
    };
    this.show(to[stride] ?? current);
  }

  /** Takes away the move in view, and all that follows it. */
  prune(): void {
    const { branch } = this;
    if (!branch) return;
    this.show(branch.parent);
    branch.remove();
  }

  restart(position: Position): void {
    this.root = this.current = new Node(position);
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
