import type { MoveInput } from '../../board/move-input.svelte.ts';
import type { Marks } from '../../board/types.ts';
import { moveMark } from '../../board/view.ts';
import { formatList } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { ideaBehind, type Idea, type Ply, type Step } from '../../shared/wasm/rules.ts';

/** A good move, told in two stages: first the idea behind it, then the move itself. */
export class Hint {
  revealed = $state(false);
  readonly #ply: Ply;
  readonly #idea: Idea;

  /** Takes back a half-made move in `input`, unless it is the hinted one. */
  constructor(input: MoveInput, ply: Ply) {
    this.#ply = ply;
    this.#idea = ideaBehind(input.position.text, ply.text);
    // With the mill already closed, the idea is no news: what is left is the man to take.
    if (input.pending?.text === ply.step.text) this.revealed = true;
    else input.cancel();
    const { points } = this.#idea;
    if (!this.revealed && points.length > 0)
      announce(t.hints.marked({ points: formatList(points.toSorted()) }));
  }

  reveal(input: MoveInput): void {
    this.revealed = true;
    if (input.pending?.text !== this.#ply.step.text) input.cancel();
  }

  /** `pending` is the player's step that waits for its removal. */
  marks(pending: Step | undefined): Pick<Marks, 'focus' | 'hint'> {
    const { step, removed } = this.#ply;
    if (!pending)
      return this.revealed ? { hint: moveMark(this.#ply) } : { focus: this.#idea.points };
    return this.revealed && removed && pending.text === step.text ? { hint: { to: removed } } : {};
  }

  /** Nothing while the player is busy with a mill that the hint says nothing about. */
  words(pending: Step | undefined): string | undefined {
    if (pending && !this.marks(pending).hint) return undefined;
    if (!this.revealed) return t.hints.ideas[this.#idea.kind];
    const {
      step: { from, to },
      removed,
    } = this.#ply;
    if (from)
      return removed ? t.hints.moveAndTake({ from, to, removed }) : t.hints.move({ from, to });
    return removed ? t.hints.placeAndTake({ to, removed }) : t.hints.place({ to });
  }
}
