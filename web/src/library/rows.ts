// A stored game as the list shows it.

import { sideName, t as words } from '../messages/game.ts';
import { t } from '../messages/library.ts';
import { t as playText } from '../messages/play.ts';
import { language } from '../settings/settings.svelte.ts';
import type { GameRecord } from '../storage/game-record.ts';
import type { ImportRecord } from '../storage/imports.ts';
import type { Standing } from '../wasm/study.ts';
import { fateOf, type Fate } from './results.ts';

export interface Row {
  id: string;
  /** What follows `#/review/`. */
  address: string;
  /** A headline, or two players' names. */
  titles: string[];
  details: string[];
  fate?: Fate;
}

export function playedRow(record: GameRecord): Row {
  const { id, opponent, side, moves, result, updated } = record;
  const when = new Date(updated).toLocaleDateString(language(), { dateStyle: 'medium' });
  const [address, length] = [`game/${id}`, playText.movesPlayed(moves.length)];
  if (opponent === 'friend') {
    const details = [standing(result?.winner ?? 'draw'), length, when];
    return { id, address, titles: [words.opponents.friend], details };
  }
  const fate = fateOf(record);
  const titles = [t.fates[fate](words.opponents[opponent])];
  return { id, address, titles, details: [t.asSide(sideName(side)), length, when], fate };
}

export function importedRow({ id, white, black, result, moves, date }: ImportRecord): Row {
  return {
    id,
    address: `import/${id}`,
    titles: [white ?? sideName('white'), black ?? sideName('black')],
    details: [result && standing(result), playText.movesPlayed(moves), date].flatMap(
      (part) => part ?? [],
    ),
  };
}

const standing = (result: Standing) =>
  result === 'draw' ? words.draw : words.wins(sideName(result));
