import { describePly, instruction } from '../../services/narration/wording.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Attempt, Mistake } from './attempt.svelte.ts';
import { goalOf } from './task.ts';

/** What a lesson or a puzzle has to say for itself. */
export interface Script {
  task: string;
  /** Under the task, until the first move. */
  intro: string;
  /** The headline and the line once the goal is reached. */
  praise: string;
  moral: string;
}

export interface Coaching {
  headline: string;
  line: string;
  tone?: 'hint' | 'good' | 'bad' | 'refusal';
}

/** The words above the board. */
export function coachingOf(attempt: Attempt, { task, intro, praise, moral }: Script): Coaching {
  const { stage, mistake, input, hint, plies } = attempt;
  if (stage === 'solved') return { headline: praise, line: moral, tone: 'good' };
  if (stage === 'shown') return { headline: t.exercises.shown, line: moral };
  if (mistake)
    return { headline: t.exercises.missed, line: explain(mistake, attempt), tone: 'bad' };
  if (!input) return { headline: task, line: t.exercises.watch };
  if (input.refused) return { headline: task, line: instruction(input), tone: 'refusal' };
  const hinted = hint?.words(input.pending);
  if (hinted) return { headline: task, line: hinted, tone: 'hint' };
  if (input.pending) return { headline: task, line: instruction(input) };
  const left = goalOf(attempt.task).moves - plies.length / 2;
  return { headline: task, line: plies.length > 0 ? t.exercises.goOn({ moves: left }) : intro };
}

function explain({ wrongMan, reply }: Mistake, { task }: Attempt): string {
  const { kind } = goalOf(task);
  if (!reply) return t.exercises.misses[kind];
  if (wrongMan) return sentences(t.exercises.wrongMan, describePly(reply));
  if (kind === 'safe' && reply.removed.length > 0) return describePly(reply);
  const consequence =
    kind === 'safe'
      ? t.exercises.millComes
      : kind === 'draw'
        ? t.exercises.cannotLast
        : t.exercises.tooLate;
  return sentences(describePly(reply), consequence);
}
