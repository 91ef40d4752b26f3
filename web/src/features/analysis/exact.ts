// What tables add to the engine's lines: the distances, and the play that keeps to them.

import { exactLine, provenMoves } from '../../services/engine/tables.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import type { Candidate } from './outlooks.ts';

const LEADING_LINES = 3;

/** The quickest win comes first, and the longest defence. */
export async function withDistances(position: Position, found: Candidate[]): Promise<Candidate[]> {
  const exact = await provenMoves(position.text);
  if (exact.length < found.length) return found;
  const all: Candidate[] = found.map((one) => ({
    ...one,
    plies: exact.find(({ move }) => move === one.ply.text)?.plies,
  }));
  const rank = ({ outlook, plies = 0 }: Candidate) =>
    ({ win: plies, draw: 1000, loss: 2000 - plies })[outlook.result];
  all.sort((a, b) => rank(a) - rank(b));
  for (const one of all.slice(0, LEADING_LINES).filter(({ plies }) => plies))
    one.moves = (await exactLine(position.text, one.ply.text)) ?? one.moves;
  return all;
}
