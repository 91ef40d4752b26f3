// A stored game as the list shows it.

import type { GameRecord } from '../../game/game-record.ts';
import { playedAt, type ImportRecord } from '../../services/games/imports.ts';
import type { StudyRecord } from '../../services/games/studies.ts';
import { nameRules } from '../../services/narration/rules.ts';
import { colourOf, sideName } from '../../services/narration/sides.ts';
import { describeResult } from '../../services/narration/wording.ts';
import type { FinishedGame } from '../../services/online/records.ts';
import { nameOf, nameOnlineRules } from '../../services/online/wording.ts';
import { formatDate } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { otherSide, SIDES } from '../../shared/wasm/rules.ts';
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
  /** The name of the game, unless it is the standard one. */
  game?: string;
  details: string[];
  moves: number;
  result?: PlayerResult;
  /** It opens on the analysis board, and is shared from there. */
  isStudy?: boolean;
}

const nameGame = ({ rules }: { rules?: string }) => rules && nameRules(rules);

export function playedRow(record: GameRecord): Row {
  const { id, moves, updated } = record;
  const details = [t.play.movesPlayed({ moves: moves.length }), formatDate(updated)];
  const row = {
    id,
    address: `game/${id}`,
    moves: moves.length,
    game: nameGame(record),
    ...ownRow(ownPlayed(record), details),
  };
  const names = record.sameScreen?.names;
  if (!names?.white && !names?.black) return row;
  return { ...row, titles: SIDES.map((side) => names[side] || sideName(side)) };
}

export function onlineRow(game: FinishedGame): Row {
  const [{ id, moves, ended }, side] = [game, game.side ?? 'white'];
  const result = playerResultOf({ result: game.result.winner ?? 'draw', side });
  const title = t.library.against[result]({ name: nameOf(game[otherSide(side)]) });
  const details = [
    t.library.asSide({ colour: colourOf(side) }),
    t.play.movesPlayed({ moves: moves.length }),
    formatDate(ended),
  ];
  return {
    id,
    address: `online/${id}`,
    moves: moves.length,
    game: nameOnlineRules(game.rules, game.rated),
    titles: [title],
    details,
    result,
  };
}

export function importedRow(record: ImportRecord): Row {
  const { id, name, white, black, result, moves } = record;
  const time = playedAt(record);
  const date = time ? formatDate(time) : record.date;
  const [address, own] = [`import/${id}`, ownImported(record)];
  const game = nameGame(record);
  const details = [t.play.movesPlayed({ moves }), ...(date ? [date] : [])];
  if (own) return { id, address, game, moves, ...ownRow(own, details) };
  const titles = name ? [name] : [white ?? sideName('white'), black ?? sideName('black')];
  return {
    id,
    address,
    game,
    moves,
    titles,
    details: result ? [describeResult(result), ...details] : details,
  };
}

export function studyRow(record: StudyRecord): Row {
  const [{ id, name, updated }, moves] = [record, record.moves.length];
  const details = [t.play.movesPlayed({ moves }), formatDate(updated)];
  return {
    id,
    address: `study/${id}`,
    game: nameGame(record),
    titles: [name],
    details,
    moves,
    isStudy: true,
  };
}

function ownRow(game: OwnGame, details: string[]): Omit<Row, 'id' | 'address' | 'moves'> {
  const level = game.opponent;
  if (level === 'friend') {
    return {
      titles: [t.game.opponents.friend],
      details: [describeResult(game.result), ...details],
    };
  }
  const result = playerResultOf(game);
  const side = t.library.asSide({ colour: colourOf(game.side) });
  return {
    titles: [t.library.results[result]({ name: t.game.opponents[level] })],
    details: [side, ...details],
    result,
  };
}
