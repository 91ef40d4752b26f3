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
import { withDistances } from './exact.ts';
import type { Candidate } from './outlooks.ts';
import type { Study } from './study.svelte.ts';
import {
  equalsOf,
  hardestFirst,
  pressureOf,
  trapAfter,
  type Pressure,
  type Trap,
} from './traps.ts';
import { Branch, type Node } from './tree.svelte.ts';

/** A first answer at once, then better ones. Each is short, so that the next move need not wait. */
const SLICES_MS = [40, 160, 400, 400, 400, 400, 400];
/** From this one on the equal moves are known well enough to weigh their replies. */
const SLICE_FOR_TRAPS = 1;

/** The state of the analysis board: the moves tried, the one in view, and the engine's opinion. */
export class AnalysisController implements Analysis {
  readonly origin: string;
  readonly root: Node;
  readonly study: Study | undefined;
  readonly #givenName: string | undefined;
  current: Node;
  /** Off for those who want to think for themselves. */
  advising = $state(true);
  thinking = $state(false);
  failure = $state<string>();
  #found = $state.raw<{ position: Position; candidates: Candidate[]; trap?: Trap }>();

  constructor({ origin, root, current, name, study }: Analysis) {
    this.study = study;
    this.#givenName = name;
    this.origin = origin;
    this.root = root;
    this.current = $state.raw(current);
  }

  get name(): string | undefined {
    return this.study?.name ?? this.#givenName;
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

  readonly trap = $derived(this.candidates.length > 0 ? this.#found?.trap : undefined);

  /** The line through the position in view, as a game. */
  readonly game: LoadedGame = $derived.by(() => {
    const moves = this.current.end.path.map(({ ply }) => ply.text);
    const { rules, fen } = this.root.position;
    return loadedGameOf({ rules, start: fen, moves, result: undefined });
  });

  play(move: string): void {
    this.show(this.current.play(move));
  }

  /** Adds a line, and shows its second move, with `comment` unless it has one. */
  playLine(moves: string[], comment: string): void {
    let node = this.current;
    const shown = moves.map((move) => (node = node.play(move)))[1] ?? node;
    shown.comment ||= comment;
    this.show(shown);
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
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is shown through `#found`
      const pressures = new Map<string, Pressure | undefined>();
      let trap: Trap | undefined;
      for (const [slice, milliseconds] of SLICES_MS.entries()) {
        const lines = await survey(position.text, milliseconds, signal);
        const found = await withDistances(
          position,
          lines.map((line) => ({ ...line, ply: playMove(position.text, line.moves[0]) })),
        );
        const publish = () => {
          signal.throwIfAborted();
          const candidates = hardestFirst(position.text, found, pressures);
          this.#found = {
            position,
            candidates,
            trap:
              candidates[0]?.pressure && trap?.ply.text === candidates[0].ply.text
                ? trap
                : undefined,
          };
          return this.#found;
        };
        publish();
        if (lines.every(({ outlook }) => outlook.within)) break;
        if (slice < SLICE_FOR_TRAPS) continue;
        for (const equal of equalsOf(found))
          if (!pressures.has(equal.ply.text))
            pressures.set(equal.ply.text, await pressureOf(equal, signal));
        const {
          candidates: [first],
          trap: known,
        } = publish();
        trap = known ?? (first && (await trapAfter(first, signal)));
        publish();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error instanceof Error ? error.message : String(error);
    }
    this.thinking = false;
  }
}
