// A game and the changes that it can undergo, as plain values. Nothing here stores or draws.

import { DamagedRecord } from '../shared/schema/versioned.ts';
import {
  newestVersion,
  newProfile,
  profileFault,
  readPosition,
  replayMoves,
  STANDARD,
  startPosition,
  type BadMove,
  type Ply,
  type Position,
  type Side,
} from '../shared/wasm/rules.ts';
import {
  isRankedLevel,
  randomHex,
  readGameRecord,
  type GameEnding,
  type GameRecord,
  type OpponentId,
  type SameScreen,
} from './game-record.ts';
import { rulesOf, storedRules } from './stored-rules.ts';

/** What the rules say of each move of a game. */
export interface Moves {
  readonly start: Position;
  readonly plies: readonly Ply[];
}

/** A stored game, replayed. */
export interface Game extends Moves {
  readonly record: GameRecord;
}

export interface GameOptions {
  opponent: OpponentId;
  side: Side | 'random';
  /** Any but the standard game's make the game unranked. */
  rules?: string;
  /** The `fen` of a position to play on from, which makes the game unranked. */
  start?: string | null;
  /** For two players. */
  sameScreen?: SameScreen;
}

/** `profile` is what Adaptive knows of the player. Throws if `start` is not a valid position. */
export function newGame(options: GameOptions, profile?: string): Game {
  const { opponent, side, start = null, sameScreen } = options;
  const position = firstPosition(start, rulesOf(options));
  const chosen = side === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : side;
  const now = Date.now();
  const record: GameRecord = {
    ...storedRules(position.rules),
    id: randomHex(),
    revision: 0,
    opponent,
    version: isRankedLevel(opponent) ? newestVersion(opponent) : null,
    ...(opponent === 'adaptive' && { profile: profile ?? newProfile() }),
    side: opponent === 'friend' ? 'white' : chosen,
    ...(sameScreen && { sameScreen }),
    ...(sameScreen?.clock && { timing: { spent: [], since: now } }),
    seed: randomHex(),
    start,
    moves: [],
    pending: null,
    ranked: isRankedLevel(opponent) && start === null && position.rules === STANDARD,
    result: endingOf(position),
    started: now,
    updated: now,
  };
  return { record, start: position, plies: [] };
}

/** Checks and replays what was stored. Throws a `DamagedRecord` that names the cause. */
export function openGame(stored: unknown): Game {
  const record = readGameRecord(stored);
  checkVersion(record);
  if (record.opponent === 'adaptive' || record.profile !== undefined) checkProfile(record.profile);
  const start = openStart(record);
  const plies = openMoves(start, record.moves);
  const result = endingOf(plies.at(-1)?.after ?? start) ?? recordedEnding(record.result);
  return { record: { ...record, result }, start, plies };
}

function checkVersion({ opponent, version }: GameRecord): void {
  if (!isRankedLevel(opponent)) return;
  if (!version) throw new DamagedRecord({ kind: 'field', field: 'version' });
  if (version > newestVersion(opponent)) throw new DamagedRecord({ kind: 'later-release' });
}

/** Throws a `DamagedRecord` if the engine cannot read what Adaptive knows. */
export function checkProfile(profile: string | undefined): void {
  const fault = profile === undefined ? 'damaged' : profileFault(profile);
  if (fault === 'later-release') throw new DamagedRecord({ kind: fault });
  if (fault) throw new DamagedRecord({ kind: 'field', field: 'profile' });
}

function openMoves(start: Position, moves: string[]): Ply[] {
  try {
    return replayMoves(start.text, moves);
  } catch (error) {
    const { number, text } = error as BadMove;
    throw new DamagedRecord({ kind: 'move', number, text });
  }
}

const firstPosition = (start: string | null, rules: string): Position =>
  start === null ? startPosition(rules) : readPosition(start, rules);

function openStart(record: GameRecord): Position {
  try {
    return firstPosition(record.start, rulesOf(record));
  } catch {
    throw new DamagedRecord({ kind: 'start' });
  }
}

/** Of a game that the rules have not ended, only the players or their clock can have. */
function recordedEnding(result: GameEnding | null): GameEnding | null {
  if (result === null || endedOffBoard(result)) return result;
  throw new DamagedRecord({ kind: 'field', field: 'result' });
}

/** Whether the last position does not show why the game ended. */
export const endedOffBoard = ({ reason }: GameEnding) =>
  ['resignation', 'agreement', 'time', 'abandoned', 'move-limit', 'adjudication'].includes(reason);

export function endingOf({ outcome }: Position): GameEnding | null {
  return outcome ? { winner: outcome.winner ?? null, reason: outcome.reason } : null;
}

/** The position after so many moves; by default, after all. */
export function positionOf({ start, plies }: Moves, moves = plies.length): Position {
  return plies[moves - 1]?.after ?? start;
}

export function playsHere({ record }: Game, side: Side): boolean {
  return record.opponent === 'friend' || record.side === side;
}

export function opponentToMove(game: Game): boolean {
  return !game.record.result && !playsHere(game, positionOf(game).turn);
}

/** Whether a person has done anything in it that would be missed. */
export function hasBegun(game: Game): boolean {
  return game.record.pending !== null || game.plies.some(({ side }) => playsHere(game, side));
}

export function revised(game: Game, changes: Partial<GameRecord>, plies = game.plies): Game {
  const { revision } = game.record;
  const moves = plies.map(({ text }) => text);
  const record = { ...game.record, ...changes, moves, revision: revision + 1, updated: Date.now() };
  return { record, start: game.start, plies };
}

export function withPly(game: Game, ply: Ply, owner: string | undefined): Game {
  const changes = { owner, pending: null, result: endingOf(ply.after) };
  const plies = [...game.plies, ply];
  return revised(game, { ...changes, ...timingAt(game, plies.length) }, plies);
}

/** Begins a turn after so many moves: one more than the game has, or else those that are kept. */
function timingAt({ record: { timing } }: Game, moves: number): Partial<GameRecord> | undefined {
  if (!timing) return undefined;
  const since = Date.now();
  const spent = [...timing.spent, Math.max(since - timing.since, 0)].slice(0, moves);
  return { timing: { spent, since } };
}

/**
 * The game before the person's last move, or before whatever ended it off the board.
 * A finished game stays as it ended, so play goes on in a copy.
 */
export function undone(game: Game): Game | undefined {
  const { result } = game.record;
  const kept =
    result && endedOffBoard(result)
      ? game.plies.length
      : game.plies.findLastIndex(({ side }) => playsHere(game, side));
  if (kept < 0) return undefined;
  const id = result ? randomHex() : game.record.id;
  return revised(
    game,
    { id, ranked: false, pending: null, result: null, adapted: undefined, ...timingAt(game, kept) },
    game.plies.slice(0, kept),
  );
}

/** The enemy men that a side has taken in these moves. */
export function takenBy(plies: readonly Ply[], side: Side): number {
  return plies.flatMap((ply) => (ply.side === side ? ply.removed : [])).length;
}

/** Whether the last of these moves is the first flight of its side. */
export function endsInFirstFlight(plies: readonly Ply[]): boolean {
  const last = plies.at(-1);
  return !!last && last === plies.find(({ side, step }) => side === last.side && step.flight);
}

/** Moves are numbered in pairs, and a set-up position may begin with the second of a pair. */
export function moveNumber(first: Side, index: number): number {
  return Math.floor((index + (first === 'black' ? 1 : 0)) / 2) + 1;
}
