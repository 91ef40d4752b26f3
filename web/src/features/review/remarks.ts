// The words for each state of the review.

import { positionOf } from '../../game/game.ts';
import { masterData } from '../../services/engine/master-data.svelte.ts';
import { colourOf } from '../../services/narration/sides.ts';
import {
  describePly,
  describeReason,
  describeResult,
  instruction,
  printMove,
} from '../../services/narration/wording.ts';
import { personOf } from '../../services/study/loaded-game.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Ply } from '../../shared/wasm/rules.ts';
import { describeOutlook } from '../../widgets/study/outlook.ts';
import { explain, isPoor, withVerdict, type Turn, type Verdict } from './findings.ts';
import type { Retry } from './retry.svelte.ts';
import type { BetterLine, ReviewController } from './review-controller.svelte.ts';

export interface Remark {
  title: string;
  text: string;
  verdict?: Verdict;
  /** Whether what it says is proven. None when it judges nothing. */
  proven?: boolean;
  /** Heard first, by those who cannot see the board. */
  spoken?: string;
  comment?: string;
}

export function remarkOn(review: ReviewController): Remark {
  if (review.retry) return onRetry(review.retry, review.punishment);
  if (review.line) return onLine(review.line);
  const comment = review.game.pgnGame.comments[review.turn ? review.shown : 0];
  return { ...(review.turn ? onTurn(review, review.turn) : onGame(review)), comment };
}

export function nameTurn({ number, ply }: Turn): string {
  return `${number}${ply.side === 'white' ? '.' : '…'} ${printMove(ply.text)}`;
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

function waiting({ verdicts }: ReviewController): string {
  if (verdicts.failure) return t.study.engineFailed({ cause: verdicts.failure });
  if (!verdicts.running) return t.review.stopped;
  return masterData.state === 'loading' ? t.master.loading : t.review.looking;
}

function onTurn(review: ReviewController, turn: Turn): Remark {
  const { judgement } = review.last;
  const spoken = describePly(turn.ply);
  if (!judgement) return { title: nameTurn(turn), text: waiting(review), spoken };
  const { verdict, proven } = judgement;
  const title = `${nameTurn(turn)} · ${t.review.verdicts[verdict]}`;
  const text = sentences(explain(judgement, turn.ply.side), describeAnswer(review.punishment));
  return { title, text, verdict, proven, spoken };
}

function onLine({ turn, turns, shown, idea }: BetterLine): Remark {
  const { outlook, moves } = turn.judgement.best;
  const [ply, next] = [turns[shown - 1]?.ply, turns[shown]?.ply];
  const leadsTo = t.review.leadsTo({ outlook: describeOutlook(outlook, turn.ply.side) });
  return {
    title: t.review.better({ move: printMove(moves[0]) }),
    text: sentences(shown === 0 && t.hints.ideas[idea.kind], leadsTo, next && describeMarks(next)),
    verdict: 'best',
    proven: outlook.proven,
    spoken: ply && describePly(ply),
  };
}

function onRetry(
  { turn, input, attempt, judgement, failure }: Retry,
  answer: Ply | undefined,
): Remark {
  const { side, text: played } = turn.ply;
  if (!attempt) {
    const busy = input.selected ?? input.pending ?? input.refused;
    const text = busy
      ? instruction(input)
      : sentences(t.review.inTheGame({ move: printMove(played) }), instruction(input));
    return { title: t.review.findBetter({ colour: colourOf(side) }), text };
  }
  const spoken = describePly(attempt);
  if (!judgement) {
    const text = failure ? t.study.engineFailed({ cause: failure }) : t.review.checking;
    return { title: printMove(attempt.text), text, spoken };
  }
  const { verdict, proven } = judgement;
  if (isPoor(judgement)) {
    const improved = verdict === 'mistake' && turn.judgement.verdict === 'blunder';
    const title =
      attempt.text === played ? t.review.sameAgain : improved ? t.review.closer : t.review.notYet;
    return {
      title,
      text: sentences(explain(judgement, side), describeAnswer(answer)),
      verdict,
      proven,
      spoken,
    };
  }
  const text = t.review.leadsTo({ outlook: describeOutlook(judgement.played.outlook, side) });
  const title = verdict === 'best' ? t.review.foundBest : t.review.foundGood;
  return { title, text, verdict, proven: judgement.played.outlook.proven, spoken };
}
