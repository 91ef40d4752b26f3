// A stored game as the list shows it.

import type { GameRecord } from '../../game/game-record.ts';
import type { ImportRecord } from '../../services/games/imports.ts';
import { colourOf, sideName } from '../../services/narration/sides.ts';
import { describeResult } from '../../services/narration/wording.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import {
  ownImported,
  ownPlayed,
  playerResultOf,
  type OwnGame,
  type PlayerResult,
} from './results.ts';

export interface Row {
  id: string;
  /** What follows `#/review/`. */
  address: string;
  /** A headline, or two players' names. */
  titles: string[];
  details: string[];
  result?: PlayerResult;
}

export function playedRow(record: GameRecord): Row {
  const { id, moves, updated } = record;
  const details = [t.play.movesPlayed({ moves: moves.length }), formatDate(updated)];
  return { id, address: `game/${id}`, ...ownRow(ownPlayed(record), details) };
}

export function importedRow(record: ImportRecord): Row {
  const { id, white, black, result, moves, date } = record;
  const [address, own] = [`import/${id}`, ownImported(record)];
  const details = [t.play.movesPlayed({ moves }), ...(date ? [date] : [])];
  if (own) return { id, address, ...ownRow(own, details) };
  const titles = [white ?? sideName('white'), black ?? sideName('black')];
  return { id, address, titles, details: result ? [describeResult(result), ...details] : details };
}

function ownRow(game: OwnGame, details: string[]): Omit<Row, 'id' | 'address'> {
  const level = game.opponent;
  if (level === 'friend') {
    return {
      titles: [t.game.opponents.friend],
      details: [describeResult(game.result), ...details],
    };
  }
  const result = playerResultOf(game);
  const side = t.library.asSide({ colour: colourOf(game.side) });
  return { titles: [t.library.results[result]({ level })], details: [side, ...details], result };
}
