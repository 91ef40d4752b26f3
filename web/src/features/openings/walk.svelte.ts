import { MoveInput } from '../../board/move-input.svelte.ts';
import { openingMoves } from '../../services/engine/reviewer.ts';
import { reportPly } from '../../services/narration/feedback.ts';
import { playSound } from '../../services/narration/sound.ts';
import { taskQueue } from '../../shared/tasks/queue.ts';
import type { OpeningMove } from '../../shared/wasm/engine.ts';
import { playMove, type Ply } from '../../shared/wasm/rules.ts';
import type { StepDirection } from '../../widgets/moves/Stepper.svelte';
import { start, type MainLine } from './guide.ts';

interface Stop {
  ply?: Ply;
  /** What the book says of the move that led here. */
  entry?: OpeningMove;
  /** The moves from here; none where the book ends. */
  choices: OpeningMove[];
}

/** A way through the opening: along a main line, or wherever the player's own moves lead. */
export class OpeningWalk {
  stops = $state.raw<Stop[]>([]);
  readonly #line: MainLine;
  readonly #lines: MainLine[];
  /** Quick presses wait for the book's answer to the one before. */
  readonly #inTurn = taskQueue();

  constructor(line: MainLine, lines: MainLine[]) {
    [this.#line, this.#lines] = [line, lines];
    void this.#inTurn(async () => (this.stops = [{ choices: await openingMoves(start().text) }]));
  }

  readonly here = $derived(this.stops.at(-1));
  readonly position = $derived(this.here?.ply?.after ?? start());
  readonly moves = $derived(this.stops.flatMap(({ ply }) => ply?.text ?? []));

  /** The main line that has this position, in any mirror image and by any order of moves. */
  readonly line = $derived.by(() => {
    const [depth, key] = [this.moves.length, this.here?.entry?.key];
    return [this.#line, ...this.#lines].find(({ keys }) => keys[depth - 1] === key);
  });

  readonly isMirrored = $derived.by(() => {
    const own = this.line?.moves.slice(0, this.moves.length);
    const reached = own?.reduce((at, move) => playMove(at.text, move).after, start());
    return !!reached && reached.text !== this.position.text;
  });

  /** The main line's next move comes first. */
  readonly choices = $derived.by(() => {
    const key = this.line?.keys[this.moves.length];
    const isNext = (choice: OpeningMove) => Number(choice.key === key);
    return (this.here?.choices ?? []).toSorted((a, b) => isNext(b) - isNext(a));
  });

  readonly input = $derived(
    new MoveInput(this.position, {
      onmove: (move) => this.play(move),
      onrefusal: () => playSound('refuse'),
    }),
  );

  play(move: string): void {
    const from = this.here;
    void this.#inTurn(() => (from === this.here ? this.#advance(move) : undefined));
  }

  step(direction: StepDirection): void {
    void this.#inTurn(async () => {
      if (direction === 'first') this.stops = this.stops.slice(0, 1);
      else if (direction === 'previous') this.stops = this.stops.slice(0, this.moves.length || 1);
      else
        do await this.#advance(this.choices[0]?.moves[0]);
        while (direction === 'last' && this.choices.length > 0);
    });
  }

  async #advance(move: string | undefined): Promise<void> {
    if (!move) return;
    const ply = playMove(this.position.text, move);
    const entry = this.choices.find(({ moves }) => moves.includes(move));
    const choices = entry ? await openingMoves(ply.after.text) : [];
    reportPly(ply);
    this.stops = [...this.stops, { ply, entry, choices }];
  }
}
