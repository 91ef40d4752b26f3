import { OPPONENTS, type GameRecord, type Opponent } from '../storage/game-record.ts';
import type { Side } from '../wasm/rules.ts';

export type Fate = 'won' | 'drawn' | 'lost';
export type Score = Record<Fate, number>;

/** How a finished game went for the person. */
export function fateOf({ result, side }: GameRecord): Fate {
  if (!result?.winner) return 'drawn';
  return result.winner === side ? 'won' : 'lost';
}

/** The person's results against each level that was played, in games from the usual start. */
export function resultsByLevel(
  records: readonly GameRecord[],
): ({ opponent: Opponent } & Record<Side, Score>)[] {
  const counted = records.filter(({ opponent, start }) => opponent !== 'friend' && start === null);
  return OPPONENTS.flatMap((opponent) => {
    const games = counted.filter((record) => record.opponent === opponent);
    const score = (side: Side) => {
      const score = { won: 0, drawn: 0, lost: 0 };
      for (const record of games) if (record.side === side) score[fateOf(record)]++;
      return score;
    };
    return games.length > 0 ? [{ opponent, white: score('white'), black: score('black') }] : [];
  });
}
