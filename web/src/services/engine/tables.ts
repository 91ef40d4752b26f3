// Exact values: from the tables that this device has made, or else from the server's.

import type { ExactMove } from '../../shared/wasm/tables.ts';
import { readPosition } from '../../shared/wasm/rules.ts';
import { endgames } from '../endgames/endgames.svelte.ts';
import { movesFromServer } from './server-tables.ts';

const LINE_LENGTH = 8;

/** The moves whose values are known already. */
export async function provenMoves(position: string): Promise<ExactMove[]> {
  return (await endgames.ask('moves', readPosition(position))) ?? movesFromServer(position);
}

/** Like `provenMoves`, but first solves a small ending on this device, unless the server knows it. */
export async function prove(position: string): Promise<ExactMove[]> {
  const known = await provenMoves(position);
  const isNew = known.length === 0 && (await endgames.solve(readPosition(position)));
  return isNew ? provenMoves(position) : known;
}

/** `first` and the play after it, the winner hurrying and the loser stalling, if this device knows. */
export async function exactLine(
  position: string,
  first: string,
): Promise<[string, ...string[]] | undefined> {
  const line = await endgames.ask('line', readPosition(position), first, LINE_LENGTH);
  return line && [first, ...line.slice(1)];
}
