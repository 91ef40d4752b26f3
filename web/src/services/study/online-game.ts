// A finished game online as a record, and as a game to study.

import { recordOfPlay } from '../../game/pgn.ts';
import { areKnownRules } from '../../game/stored-rules.ts';
import { DamagedRecord } from '../../shared/schema/versioned.ts';
import type { PgnGame } from '../../shared/wasm/records.ts';
import type { FinishedGame } from '../online/records.ts';
import { nameOf } from '../online/wording.ts';
import { loadedGameOf, type LoadedGame } from './loaded-game.ts';

/** Throws a `DamagedRecord` for rules that this release does not know. */
export function onlinePgnGame(game: FinishedGame): PgnGame {
  if (!areKnownRules(game.rules)) throw new DamagedRecord({ kind: 'later-release' });
  const { white, black, clock, timesMs, rated } = game;
  const name = ({ name, guest }: typeof white) => name ?? (guest ? 'Guest' : '?');
  const record = recordOfPlay({
    ...game,
    start: null,
    event: rated ? 'Rated game online' : 'Unrated game online',
    names: { white: name(white), black: name(black) },
    clock: clock ? { control: clock, timesMs } : undefined,
  });
  if (rated && white.rating !== null && black.rating !== null) {
    record.tags.push(['WhiteElo', String(white.rating)], ['BlackElo', String(black.rating)]);
  }
  return record;
}

export function loadedOnlineGame(game: FinishedGame): LoadedGame {
  const names = { white: nameOf(game.white), black: nameOf(game.black) };
  // A person may call themselves what a record calls one of Merels's own players.
  const loaded = { ...loadedGameOf(onlinePgnGame(game)), players: undefined };
  return { ...loaded, lastPlayed: game.ended, online: { side: game.side ?? undefined, names } };
}
