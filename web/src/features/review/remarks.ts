// The words for each state of the review.

import { positionOf } from '../../game/game.ts';
import { masterStateFor } from '../../services/engine/master-data.svelte.ts';
import { colourOf } from '../../services/narration/sides.ts';
import {
  describePly,
  describeReason,
  describeResult,
  printMove,
} from '../../services/narration/wording.ts';
import { personOf } from '../../services/study/loaded-game.ts';
import { formatNotation, sentences, labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Explanation } from '../../shared/wasm/engine.ts';
import type { Ply } from '../../shared/wasm/rules.ts';
import { describeDistance, describeOutlook } from '../../widgets/study/outlook.ts';
import { remarkOnRetry } from '../../widgets/study/retry-remarks.ts';
import {
  describeCause,
  describeVerdict,
  type Remark,
  type Verdict,
} from '../../widgets/study/verdicts.ts';
import { withVerdict, type Turn } from './findings.ts';
import type { Line, ReviewController } from './review-controller.svelte.ts';

export function remarkOn(review: ReviewController): Remark {
  if (review.retry) {
    const { turn, retry } = review.retry;
    const remark = remarkOnRetry(retry, turn.ply.text, turn.judgement.verdict);
    return { ...remark, text: sentences(remark.text, describeAnswer(review.punishment)) };
  }
  if (review.line) return onLine(review.line);
  const comment = review.game.pgnGame.comments[review.turn ? review.shown : 0];
  return { ...(review.turn ? onTurn(review, review.turn) : onGame(review)), comment };
}

export function nameTurn({ number, ply }: Turn): string {
  return formatNotation(`${number}${ply.side === 'white' ? '.' : '…'} ${printMove(ply.text)}`);
}

function onGame(review: ReviewController): Remark {
  const { pgnGame, ending } = review.game;
  return {
    title: pgnGame.result ? describeResult(pgnGame.result) : t.review.unfinished,
    text: sentences(ending && describeReason(ending, positionOf(review.game)), summary(review)),
  };
}

/** What the marks of a move on the board stand for. */
function describeMarks({ step, removed }: Ply): string {
  if (removed.length > 1)
    return step.from ? t.review.marks.moveAndTakeTwo : t.review.marks.placeAndTakeTwo;
  if (step.from) return removed[0] ? t.review.marks.moveAndTake : t.review.marks.move;
  return removed[0] ? t.review.marks.placeAndTake : t.review.marks.place;
}

function describeAnswer(answer: Ply | undefined): string | undefined {
  if (!answer) return undefined;
  const best = t.review.bestAnswer({ colour: colourOf(answer.side), move: printMove(answer.text) });
  return sentences(best, describeMarks(answer));
}

function summary(review: ReviewController): string {
  if (review.turns.length === 0) return t.review.noMoves;
  if (!review.verdicts.done) return waiting(review);
  const person = personOf(review.game);
  const count = (verdict: Verdict) => withVerdict(review.judged, verdict, person).length;
  const errors = { blunders: count('blunder'), mistakes: count('mistake') };
  if (errors.blunders + errors.mistakes === 0)
    return person ? t.review.noErrorOfYours : t.review.noError;
  return (person ? t.review.yourErrors : t.review.errors)(errors);
}

function waiting({ game, verdicts }: ReviewController): string {
  if (verdicts.failure) return t.study.engineFailed({ cause: verdicts.failure });
  if (!verdicts.running) return t.review.stopped;
  return masterStateFor(game.start.rules) === 'loading' ? t.master.loading : t.review.looking;
}

function onTurn(review: ReviewController, turn: Turn): Remark {
  const { judgement } = review.last;
  const spoken = describePly(turn.ply);
  if (!judgement) return { title: nameTurn(turn), text: waiting(review), spoken };
  const { verdict, proven } = judgement;
  const title = labels(nameTurn(turn), t.review.verdicts[verdict]);
  const text = sentences(
    describeVerdict(judgement, turn.ply.side),
    describeAnswer(review.punishment),
  );
  return { title, text, verdict, proven, spoken };
}

function onLine({ turn, turns, shown, idea, why }: Line): Remark {
  const [{ side }, { verdict, best, played }] = [turn.ply, turn.judgement];
  const [ply, next] = [turns[shown - 1]?.ply, turns[shown]?.ply];
  const spoken = ply && describePly(ply);
  const story = why && (next || !ply ? describeCause(why, side) : describeEnd(why, ply));
  const marks = next && describeMarks(next);
  if (!idea)
    return {
      title: labels(
        t.review.after({ move: printMove(turn.ply.text) }),
        describeDistance(played.plies),
      ),
      text: sentences(story, marks),
      verdict,
      spoken,
    };
  const leadsTo = t.review.leadsTo({ outlook: describeOutlook(best.outlook, side) });
  return {
    title: labels(
      t.review.better({ move: printMove(best.moves[0]) }),
      describeDistance(best.plies),
    ),
    text: sentences(shown === 0 ? t.hints.ideas[idea.kind] : story, leadsTo, marks),
    verdict: 'best',
    proven: best.outlook.proven,
    spoken,
  };
}

/** What the board shows after `last`, the last move of the line. */
function describeEnd({ cause }: Explanation, { side, after }: Ply): string {
  if (after.outcome) return describeReason(after.outcome, after);
  const sides = { colour: colourOf(side) };
  if (cause.endsWith('double-mill')) return t.review.ends.doubleMill(sides);
  if (cause.endsWith('lost-man')) return t.review.ends.lostMan(sides);
  return t.review.ends.hemmedIn({ colour: colourOf(after.turn) });
}
