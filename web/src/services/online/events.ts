// What a game's socket sends, and what can be made of it without asking for the game again.

import type { Snapshot } from '../../api/online-game.ts';
import type { Offer, OnlineGame, Phrase } from '../../api/types.ts';
import type { Side } from '../../shared/wasm/rules.ts';

type MoveEvent = { type: 'move'; ply: number; move: string } & Pick<
  OnlineGame,
  'clock' | 'offers' | 'expires_in_ms'
>;

export type OnlineEvent = { seq: number } & (
  | MoveEvent
  | { type: 'phrase'; side: Side; phrase: Phrase }
  | { type: 'offer' | 'decline'; side: Side; offer: Offer }
  | { type: 'start' | 'takeback' | 'presence' | 'end' | 'rematch' }
);

/** The game after the event, or nothing if only the server can say. */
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
