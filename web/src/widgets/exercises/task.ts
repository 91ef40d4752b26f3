// The data that lessons and puzzles share. `tools/exercises` writes and checks it.

/** A right move: alone if it completes the goal, else with the reply and the answers after that. */
export type Answer = string | [move: string, reply: string, then: Answer[]];

export type GoalKind =
  | 'move'
  | 'threat'
  | 'cross-point'
  | 'free'
  | 'restrict'
  | 'mill'
  | 'two-mills'
  | 'win'
  | 'draw'
  | 'safe';

export interface Task {
  id: string;
  position: string;
  /** Its kind, and for some kinds a number of moves: `mill 2`. */
  goal: string;
  answers: Answer[];
}

export const moveOf = (answer: Answer): string => (typeof answer === 'string' ? answer : answer[0]);

export function goalOf(task: Task): { kind: GoalKind; moves: number } {
  const [kind, moves = 1] = task.goal.split(' ');
  return { kind: kind as GoalKind, moves: Number(moves) };
}
