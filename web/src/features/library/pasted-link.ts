// A link to Merels where a record was expected. It may be to any host.

import { readRecords } from '../../shared/wasm/records.ts';

const LINK = /#\/(review|analysis|online)\/([\w/-]+)|\?game=(\w+)/;

/** The place in the app that can open the link or say what is wrong, unless the text holds moves. */
export function pastedLink(text: string): { screen: string; path: string } | undefined {
  const found = LINK.exec(text);
  if (!found) return undefined;
  if (readRecords(text).some((read) => read.kind === 'game' && read.game.moves.length > 0))
    return undefined;
  const [, screen = 'online', fields, id = ''] = found;
  return { screen, path: fields ?? id };
}
