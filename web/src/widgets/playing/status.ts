// The words above the board that any game has, whoever the opponent is.

import type { MoveInput } from '../../board/move-input.svelte.ts';
import { endsInFirstFlight } from '../../game/game.ts';
import { colourOf } from '../../services/narration/sides.ts';
import { describePly, instruction } from '../../services/narration/wording.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { readRules, type Ply } from '../../shared/wasm/rules.ts';

export interface Advice {
  /** What to do now. */
  line: string;
  tone?: 'refusal' | 'news';
}

export interface Status extends Advice {
  headline: string;
}

export function lookingBack(plies: readonly Ply[]): Status {
  const last = plies.at(-1);
  const line = sentences(last ? describePly(last) : t.play.atStart, t.play.tapToReturn);
  return { headline: t.play.lookingBack, line };
}

/** For the person whose turn it is. `first` says that they have yet to move. */
export function adviceOnTurn(input: MoveInput, plies: readonly Ply[], first: boolean): Advice {
  if (input.refused) return { line: instruction(input), tone: 'refusal' };
  if (first && !input.pending)
    return { line: t.play.goal({ men: String(readRules(input.position.rules).men) }) };
  const news = !input.pending && newsOf(input, plies);
  return news ? { line: news, tone: 'news' } : { line: instruction(input) };
}

/** A rule that has just shown itself, or is about to. */
function newsOf({ steps, selected }: MoveInput, plies: readonly Ply[]): string | undefined {
  const drawing = steps.find(({ from, draws }) => draws && (!selected || from === selected));
  if (drawing?.from) return t.play.wouldRepeat({ from: drawing.from, to: drawing.to });
  const last = plies.at(-1);
  if (!last || selected) return undefined;
  const colour = colourOf(last.side);
  if (last.step.mills.length > 0 && last.removed.length === 0)
    return t.play.tookNothing({ colour });
  return endsInFirstFlight(plies) ? t.play.firstFlight({ colour }) : undefined;
}
