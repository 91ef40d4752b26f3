// The words for each state of the review.

import { describePly, describeReason, instruction, printMove } from '../board/wording.ts';
import { masterData } from '../engine/master-data.svelte.ts';
import { sideName, t as words } from '../messages/game.ts';
import { t as hintText } from '../messages/hints.ts';
import { t as masterText } from '../messages/master.ts';
import { t } from '../messages/review.ts';
import { t as studyText } from '../messages/study.ts';
import { personOf, type Subject } from '../study/subject.ts';
import { describeOutlook } from '../study/wording.ts';
import { explain, isPoor, withVerdict, type Turn, type Verdict } from './findings.ts';
import type { Retry } from './retry.svelte.ts';
import type { BetterLine, Tour } from './tour.svelte.ts';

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

export function remarkOn(tour: Tour): Remark {
  if (tour.retry) return onRetry(tour.retry);
  if (tour.line) return onLine(tour.line);
  const comment = tour.subject.sheet.comments[tour.turn ? tour.shown : 0];
  return { ...(tour.turn ? onTurn(tour, tour.turn) : onGame(tour)), comment };
}

export function nameTurn({ number, ply }: Turn): string {
  return `${number}${ply.side === 'white' ? '.' : '…'} ${printMove(ply.text)}`;
}

function onGame(tour: Tour): Remark {
  const { result } = tour.subject.sheet;
  const ended = result === 'draw' ? words.draw : result && words.wins(sideName(result));
  return { title: ended ?? t.unfinished, text: `${ending(tour.subject)} ${summary(tour)}` };
}

function ending({ record, plies }: Subject): string {
  const outcome = plies.at(-1)?.after.outcome;
  const result = record?.result ?? (outcome && { ...outcome, winner: outcome.winner ?? null });
  return result ? describeReason(result) : '';
}

function summary(tour: Tour): string {
  if (tour.turns.length === 0) return t.noMoves;
  if (!tour.judging.done) return waiting(tour);
  const person = personOf(tour.subject);
  const count = (verdict: Verdict) => withVerdict(tour.judged, verdict, person).length;
  return (person ? t.yourErrors : t.errors)(count('blunder'), count('mistake'));
}

function waiting({ judging }: Tour): string {
  if (judging.failure) return studyText.engineFailed(judging.failure);
  if (!judging.running) return t.stopped;
  return masterData.state === 'loading' ? masterText.loading : t.looking;
}

function onTurn(tour: Tour, turn: Turn): Remark {
  const { judgement } = tour.last;
  const spoken = describePly(turn.ply);
  if (!judgement) return { title: nameTurn(turn), text: waiting(tour), spoken };
  const { verdict, proven } = judgement;
  const title = `${nameTurn(turn)} · ${t.verdicts[verdict]}`;
  const answer = judgement.oversight ? undefined : tour.punishment;
  const pointer = answer ? ` ${t.bestAnswer(sideName(answer.side), printMove(answer.text))}` : '';
  return { title, text: explain(judgement, turn.ply.side) + pointer, verdict, proven, spoken };
}

function onLine({ turn, turns, shown, idea }: BetterLine): Remark {
  const { outlook, moves } = turn.judgement.best;
  const ply = turns[shown - 1]?.ply;
  const leadsTo = t.leadsTo(describeOutlook(outlook, turn.ply.side));
  return {
    title: t.better(printMove(moves[0])),
    text: shown === 0 ? `${hintText.ideas[idea.kind]} ${leadsTo}` : leadsTo,
    verdict: 'best',
    proven: outlook.proven,
    spoken: ply && describePly(ply),
  };
}

function onRetry({ turn, input, attempt, judgement, failure }: Retry): Remark {
  const { side, text: played } = turn.ply;
  if (!attempt) {
    const busy = input.selected ?? input.pending ?? input.refused;
    const text = busy
      ? instruction(input)
      : `${t.inTheGame(printMove(played))} ${instruction(input)}`;
    return { title: t.findBetter(sideName(side)), text };
  }
  const spoken = describePly(attempt);
  if (!judgement) {
    const text = failure ? studyText.engineFailed(failure) : t.checking;
    return { title: printMove(attempt.text), text, spoken };
  }
  const { verdict, proven } = judgement;
  if (isPoor(judgement)) {
    const improved = verdict === 'mistake' && turn.judgement.verdict === 'blunder';
    const title = attempt.text === played ? t.sameAgain : improved ? t.closer : t.notYet;
    return { title, text: explain(judgement, side), verdict, proven, spoken };
  }
  const text = t.leadsTo(describeOutlook(judgement.played.outlook, side));
  const title = verdict === 'best' ? t.foundBest : t.foundGood;
  return { title, text, verdict, proven: judgement.played.outlook.proven, spoken };
}
