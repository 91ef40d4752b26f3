import { endsInFirstFlight } from '../../game/game.ts';
import { facesMaster } from '../../services/current-game/computer.ts';
import { masterData } from '../../services/engine/master-data.svelte.ts';
import { colourOf } from '../../services/narration/sides.ts';
import { describePly, describeTurn, instruction } from '../../services/narration/wording.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { PlayController } from './play-controller.svelte.ts';

export interface Status {
  headline: string;
  /** What to do now. */
  line: string;
  tone?: 'refusal' | 'news';
}

/** The words above the board while a game goes on. */
export function statusOf(play: PlayController): Status {
  if (!play.live) {
    const last = play.plies.at(-1);
    const line = sentences(last ? describePly(last) : t.play.atStart, t.play.tapToReturn);
    return { headline: t.play.lookingBack, line };
  }
  const turn = describeTurn(play.position.turn);
  return { headline: play.pending ? t.game.mill : turn, ...advice(play) };
}

function advice(play: PlayController): Omit<Status, 'headline'> {
  const { input, hint, plies, position } = play;
  const { failure, opponentStep } = play.controller;
  if (input?.refused) return { line: instruction(input), tone: 'refusal' };
  if (failure) return { line: t.play.computerFailed({ cause: failure }), tone: 'refusal' };
  if (opponentStep) return { line: t.play.computerTakes({ colour: colourOf(position.turn) }) };
  const waits = masterData.state === 'loading' && facesMaster(play.game.record);
  if (!input) return { line: waits ? t.master.loading : t.play.thinking };
  if (hint && !hint.found) return { line: t.play.hintComing };
  const hinted = hint?.found?.words(input.pending);
  if (hinted) return { line: hinted, tone: 'news' };
  if (play.atStart && !input.pending) return { line: t.play.goal };
  const last = plies.at(-1);
  if (last && !input.selected && !input.pending && endsInFirstFlight(plies)) {
    return { line: t.play.firstFlight({ colour: colourOf(last.side) }), tone: 'news' };
  }
  return { line: instruction(input) };
}
