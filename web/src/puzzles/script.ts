import type { Script } from '../exercises/coaching.ts';
import { goalOf, type GoalKind } from '../exercises/task.ts';
import { sideName } from '../messages/game.ts';
import { t } from '../messages/puzzles.ts';
import type { Training } from './training.svelte.ts';

/** The words that go with a puzzle. */
export function scriptOf({ puzzle, attempt, scored }: Training): Script {
  const { kind, moves } = goalOf(puzzle);
  const turn = t.toMove(sideName(attempt.start.turn));
  const proof = attempt.position.outcome ? '' : kind === 'safe' ? t.holds : t.wins;
  return {
    task: taskOf(kind, moves),
    intro: `${turn} ${kind === 'safe' ? t.defendIntro : t.attackIntro}`,
    praise: t.solved,
    moral: `${t.themes[puzzle.theme].moral} ${proof} ${scoreOf(scored)}`,
  };
}

function taskOf(kind: GoalKind, moves: number): string {
  if (kind === 'safe') return t.defend;
  if (kind === 'mill') return t.mill(moves);
  return kind === 'two-mills' ? t.twoMills(moves) : t.win(moves);
}

function scoreOf(scored: Training['scored']): string {
  if (!scored) return t.replayed;
  return scored.result === 'helped' ? t.helped : t.ratingChange(signed(scored.change));
}

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
