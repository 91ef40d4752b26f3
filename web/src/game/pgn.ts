// A played game as a record, and what a record says of how it was played.

import type { PgnGame } from '../shared/wasm/records.ts';
import { startPosition, type Side } from '../shared/wasm/rules.ts';
import { clockComments, timeControlTag, timesAfterMoves } from './clock.ts';
import { OPPONENTS, type GameEnding, type GameRecord, type OpponentId } from './game-record.ts';
import { rulesOf } from './stored-rules.ts';
import type { TimeControl } from './time-control.ts';

const PERSON = 'Player';

/** The `Termination` tag of each ending that cannot be read off the last position. */
const TERMINATIONS: [GameEnding['reason'], string][] = [
  ['resignation', 'resignation'],
  ['agreement', 'agreement'],
  ['time', 'time forfeit'],
  ['abandoned', 'abandoned'],
  ['move-limit', 'move limit'],
  ['adjudication', 'adjudication'],
];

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

/** What a record says of any game that was played in Merels. */
export interface PlayedGame extends Pick<
  GameRecord,
  'rules' | 'start' | 'moves' | 'result' | 'started'
> {
  event: string;
  names: Record<Side, string>;
  clock?: { control: TimeControl; timesMs: readonly number[] };
}

export function recordOfPlay(game: PlayedGame): PgnGame {
  const { names, result, clock } = game;
  const begun = new Date(game.started);
  const pad = (...parts: number[]) => parts.map((part) => String(part).padStart(2, '0'));
  const tags: PgnGame['tags'] = [
    ['Event', game.event],
    ['Site', 'Merels'],
    ['Date', pad(begun.getFullYear(), begun.getMonth() + 1, begun.getDate()).join('.')],
    ['White', names.white],
    ['Black', names.black],
    ['Time', pad(begun.getHours(), begun.getMinutes(), begun.getSeconds()).join(':')],
  ];
  if (clock) tags.push(['TimeControl', timeControlTag(clock.control)]);
  const [, termination] = TERMINATIONS.find(([reason]) => reason === result?.reason) ?? [];
  if (termination) tags.push(['Termination', termination]);
  return {
    rules: rulesOf(game),
    start: game.start ?? startPosition(rulesOf(game)).fen,
    moves: game.moves,
    result: result ? (result.winner ?? 'draw') : undefined,
    tags,
    comments: clock ? clockComments(clock.timesMs) : [],
  };
}

/** All of a game of this device that may leave it. The seed is not among it. */
export function pgnGameOf(record: GameRecord): PgnGame {
  const { opponent, sameScreen, timing } = record;
  const name = (side: Side) =>
    sameScreen?.names[side] || (side === record.side ? PERSON : nameOf(opponent));
  const control = sameScreen?.clock;
  return recordOfPlay({
    ...record,
    event: record.ranked ? 'Ranked game' : 'Casual game',
    names: { white: name('white'), black: name('black') },
    ...(control &&
      timing && { clock: { control, timesMs: timesAfterMoves(control, timing.spent) } }),
  });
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

/** The ending off the board that a record states. */
export function statedEnding(game: PgnGame): GameEnding | null {
  const { result } = game;
  const [reason] = TERMINATIONS.find(([, tag]) => tag === tagOf(game, 'Termination')) ?? [];
  if (!result || !reason) return null;
  const draws = reason === 'agreement' || reason === 'move-limit';
  if (result !== 'draw') return draws ? null : { winner: result, reason };
  return draws || reason === 'abandoned' || reason === 'adjudication'
    ? { winner: null, reason }
    : null;
}
