// A played game as a record, and what a record says of how it was played.

import type { PgnGame } from '../shared/wasm/records.ts';
import { startPosition, type Side } from '../shared/wasm/rules.ts';
import { OPPONENTS, type GameEnding, type GameRecord, type OpponentId } from './game-record.ts';
import { endedByPlayers } from './game.ts';

const PERSON = 'Player';

/** Who met in a game that Merels recorded. */
export interface PlayerIds {
  opponent: OpponentId;
  /** The person's side. */
  side: Side;
}

function nameOf(opponent: OpponentId): string {
  if (opponent === 'friend') return PERSON;
  return `Merels (${opponent.charAt(0).toUpperCase()}${opponent.slice(1)})`;
}

/** All of a played game that may leave the device. The seed is not among it. */
export function pgnGameOf(record: GameRecord): PgnGame {
  const { opponent, result } = record;
  const name = (side: Side) => (side === record.side ? PERSON : nameOf(opponent));
  const begun = new Date(record.started);
  const pad = (...parts: number[]) => parts.map((part) => String(part).padStart(2, '0'));
  const tags: PgnGame['tags'] = [
    ['Event', record.ranked ? 'Ranked game' : 'Casual game'],
    ['Site', 'Merels'],
    ['Date', pad(begun.getFullYear(), begun.getMonth() + 1, begun.getDate()).join('.')],
    ['White', name('white')],
    ['Black', name('black')],
    ['Time', pad(begun.getHours(), begun.getMinutes(), begun.getSeconds()).join(':')],
  ];
  // Any other ending can be read off the last position.
  if (result && endedByPlayers(result)) tags.push(['Termination', result.reason]);
  return {
    start: record.start ?? startPosition().text,
    moves: record.moves,
    result: result ? (result.winner ?? 'draw') : undefined,
    tags,
    comments: [],
  };
}

/** A tag's value, unless it is one of PGN's ways to say that nobody knows. */
export function tagOf({ tags }: PgnGame, name: string): string | undefined {
  const value = tags.find(([tag]) => tag.toLowerCase() === name.toLowerCase())?.[1];
  return value && /[^?.-]/.test(value) ? value : undefined;
}

/** Knows the names that `pgnGameOf` writes. */
export function playersNamed(white?: string | null, black?: string | null): PlayerIds | undefined {
  if (white !== PERSON && black !== PERSON) return undefined;
  const [side, other] =
    white === PERSON ? (['white', black] as const) : (['black', white] as const);
  const opponent = OPPONENTS.find((known) => nameOf(known) === other);
  return opponent && { opponent, side };
}

/** The resignation or the agreement that a record states. */
export function statedEnding(game: PgnGame): GameEnding | null {
  const [reason, { result }] = [tagOf(game, 'Termination'), game];
  if (result === 'draw') return reason === 'agreement' ? { winner: null, reason } : null;
  return result && reason === 'resignation' ? { winner: result, reason } : null;
}
