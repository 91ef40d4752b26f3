import type { MoveInput } from '../../board/move-input.svelte.ts';
import type { Marks, PendingStep } from '../../board/types.ts';
import { moveMark, removalsToward } from '../../board/view.ts';
import { formatList } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { ideaBehind, type Idea, type Ply, type Point } from '../../shared/wasm/rules.ts';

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
    if (this.#toTake(input.pending).length > 0) this.revealed = true;
    else input.cancel();
    const { points } = this.#idea;
    if (!this.revealed && points.length > 0)
      announce(t.hints.marked({ points: formatList(points.toSorted()) }));
  }

  reveal(input: MoveInput): void {
    this.revealed = true;
    if (this.#toTake(input.pending).length === 0) input.cancel();
  }

  /** `pending` is the player's step that waits for its removal. */
  marks(pending: PendingStep | undefined): Pick<Marks, 'focus' | 'hint'> {
    if (!pending)
      return this.revealed ? { hint: moveMark(this.#ply) } : { focus: this.#idea.points };
    const [to, second] = this.#toTake(pending);
    return this.revealed && to ? { hint: { to, removed: second && [second] } } : {};
  }

  /** Nothing while the player is busy with a mill that the hint says nothing about. */
  words(pending: PendingStep | undefined): string | undefined {
    if (pending && !this.marks(pending).hint) return undefined;
    if (!this.revealed) return t.hints.ideas[this.#idea.kind];
    const { from, to } = this.#ply.step;
    const [removed, second] = this.#ply.removed;
    if (removed && second) {
      const men = { to, removed, second };
      return from ? t.hints.moveAndTakeTwo({ from, ...men }) : t.hints.placeAndTakeTwo(men);
    }
    if (from)
      return removed ? t.hints.moveAndTake({ from, to, removed }) : t.hints.move({ from, to });
    return removed ? t.hints.placeAndTake({ to, removed }) : t.hints.place({ to });
  }

  #toTake(pending: PendingStep | undefined): Point[] {
    return pending ? removalsToward(this.#ply, pending) : [];
  }
}
