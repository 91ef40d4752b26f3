import type { Snapshot } from '../../api/online-game.ts';
import type { OnlineEvent } from '../../api/types.ts';

/** The game after an event of its socket, or nothing if only the server can say. */
export function afterEvent(before: Snapshot, event: OnlineEvent, at: number): Snapshot | undefined {
  const { game } = before;
  const { seq } = event;
  if (seq <= game.seq) return before;
  if (seq > game.seq + 1) return undefined;
  if (event.type === 'phrase') return { ...before, game: { ...game, seq } };
  if (event.type !== 'move' || event.ply !== game.moves.length) return undefined;
  // The wait for someone who is away may begin with a move, and counts from the earlier moment.
  if (!game.white?.present || !game.black?.present) return undefined;
  const { clock, offers, expires_in_ms } = event;
  return {
    game: { ...game, seq, moves: [...game.moves, event.move], clock, offers, expires_in_ms },
    at,
  };
}
