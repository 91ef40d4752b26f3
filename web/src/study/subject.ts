// A game to be studied, wherever it came from: played here, imported, or carried by a link.

import { t as words } from '../messages/game.ts';
import { t } from '../messages/play.ts';
import type { GameRecord } from '../storage/game-record.ts';
import { saveFile } from '../ui/save-file.ts';
import { playMove, readPosition, startPosition } from '../wasm/rules.ts';
import type { Ply, Position, Side } from '../wasm/rules.ts';
import { writePgn, type Sheet } from '../wasm/study.ts';
import type { Linked } from './link.ts';

export interface Subject {
  readonly sheet: Sheet;
  readonly start: Position;
  readonly plies: readonly Ply[];
  /** Of a game that was played on this device. */
  readonly record?: GameRecord;
  /** Of an imported game, whose record may hold more than its sheet. */
  readonly pgn?: string;
}

/** Throws if the position is not valid or a move is not legal. */
export function subjectOf(game: Linked & Partial<Sheet>): Subject {
  const start = readPosition(game.start);
  return { sheet: { tags: [], comments: [], ...game }, start, plies: playLine(start, game.moves) };
}

/** Throws if a move is not legal. */
export function playLine(start: Position, moves: readonly string[]): Ply[] {
  let position = start;
  return moves.map((move) => {
    const ply = playMove(position.text, move);
    position = ply.after;
    return ply;
  });
}

/** All of a played game that may leave the device. The seed is not among it. */
export function sheetOf(record: GameRecord): Sheet {
  const { opponent, result } = record;
  const level = `Merels (${opponent.charAt(0).toUpperCase()}${opponent.slice(1)})`;
  const name = (side: Side) => (opponent === 'friend' || side === record.side ? 'Player' : level);
  const begun = new Date(record.started);
  const pad = (...parts: number[]) => parts.map((part) => String(part).padStart(2, '0'));
  return {
    start: record.start ?? startPosition().text,
    moves: record.moves,
    result: result ? (result.winner ?? 'draw') : undefined,
    tags: [
      ['Event', record.ranked ? 'Ranked game' : 'Casual game'],
      ['Site', 'Merels'],
      ['Date', pad(begun.getFullYear(), begun.getMonth() + 1, begun.getDate()).join('.')],
      ['White', name('white')],
      ['Black', name('black')],
      ['Time', pad(begun.getHours(), begun.getMinutes(), begun.getSeconds()).join(':')],
    ],
    comments: [],
  };
}

export const pgnOf = ({ pgn, sheet }: Subject): string => pgn ?? writePgn(sheet);

export function savePgn(name: string, games: readonly string[]): void {
  saveFile(`${name}.pgn`, 'application/x-chess-pgn', games.join('\n'));
}

/** A tag's value, unless it is one of PGN's ways to say that nobody knows. */
export function tagOf({ tags }: Sheet, name: string): string | undefined {
  const value = tags.find(([tag]) => tag.toLowerCase() === name.toLowerCase())?.[1];
  return value && /[^?.-]/.test(value) ? value : undefined;
}

/** The side that the person played against the computer. */
export function personOf({ record }: Subject): Side | undefined {
  return record && record.opponent !== 'friend' ? record.side : undefined;
}

export function playerName(subject: Subject, side: Side): string | undefined {
  const { record, sheet } = subject;
  if (!record) return tagOf(sheet, side);
  if (record.opponent === 'friend') return undefined;
  return side === record.side ? t.you : words.opponents[record.opponent];
}

/** Moves are numbered in pairs, and a set-up position may begin with the second of a pair. */
export function moveNumber(start: Position, index: number): number {
  return Math.floor((index + (start.turn === 'black' ? 1 : 0)) / 2) + 1;
}
