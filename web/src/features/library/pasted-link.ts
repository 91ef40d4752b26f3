// A link to Merels where a record was expected. It may be to any host.

import { readLink } from '../../game/link.ts';
import { loadedGameOf, pgnOf } from '../../services/study/loaded-game.ts';
import { readRecords } from '../../shared/wasm/records.ts';

const LINK = /#\/(review|analysis|online)\/([\w/-]+)|\?game=(\w+)/;

/** The game that the link carries, or else the place in the app that can open it or say what is wrong. */
export type PastedLink = { pgn: string } | { screen: string; path: string };

export function pastedLink(text: string): PastedLink | undefined {
  const found = LINK.exec(text);
  if (!found) return undefined;
  // A record may name a link in a tag or a comment.
  const alone = !/\s/.test(text.trim());
  if (
    !alone &&
    readRecords(text).some((read) => read.kind === 'game' && read.game.moves.length > 0)
  )
    return undefined;
  const [, screen = 'online', fields, id = ''] = found;
  const path = fields ?? id;
  try {
    const game = readLink(path);
    if (game.moves.length > 0) return { pgn: pgnOf(loadedGameOf(game)) };
  } catch {
    // It names a game or an analysis, or is damaged.
  }
  return { screen, path };
}
