import { facesMaster } from '../../services/current-game/computer.ts';
import { masterStateFor } from '../../services/engine/master-data.svelte.ts';
import { shortName } from '../../services/narration/opponents.ts';
import { colourOf } from '../../services/narration/sides.ts';
import { describeTurn } from '../../services/narration/wording.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import {
  adviceOnTurn,
  lookingBack,
  type Advice,
  type Status,
} from '../../widgets/playing/status.ts';
import type { PlayController } from './play-controller.svelte.ts';

/** The words above the board while a game goes on. */
export function statusOf(play: PlayController): Status {
  if (!play.live) return lookingBack(play.plies);
  return { headline: play.pending ? t.game.mill : whoseTurn(play), ...advice(play) };
}

function whoseTurn({ game, position: { turn } }: PlayController): string {
  const { opponent, side } = game.record;
  if (opponent === 'friend') return describeTurn(turn);
  return turn === side ? t.play.yourTurn : t.play.computerTurn({ name: shortName(opponent) });
}

function advice(play: PlayController): Advice {
  const { input, hint, plies, position } = play;
  const { failure, opponentStep } = play.controller;
  if (failure) return { line: t.play.computerFailed({ cause: failure }), tone: 'refusal' };
  if (opponentStep)
    return {
      line: (opponentStep.mills.length > 1 ? t.play.computerClosesTwo : t.play.computerTakes)({
        colour: colourOf(position.turn),
      }),
    };
  const waits = masterStateFor(position.rules) === 'loading' && facesMaster(play.game.record);
  if (!input) return { line: waits ? t.master.loading : t.play.thinking };
  if (hint && !input.refused) {
    if (!hint.found) return { line: t.play.hintComing };
    const hinted = hint.found.words(input.pending);
    if (hinted) return { line: hinted, tone: 'news' };
  }
  if (play.offer && !input.selected && !input.pending && !input.refused) {
    const { answer } = play.offer;
    return answer ? { line: t.play.declines[answer], tone: 'news' } : { line: t.play.thinking };
  }
  return adviceOnTurn(input, plies, play.atStart);
}
