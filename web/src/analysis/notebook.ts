// The tab's analysis, kept so that a reload or a look at another screen loses nothing.

import * as is from '../storage/checks.ts';
import { readJson, writeJson } from '../storage/web-storage.ts';
import { readPosition } from '../wasm/rules.ts';
import { Node } from './tree.svelte.ts';

const KEY = 'merels.analysis';

export interface Analysis {
  root: Node;
  current: Node;
}

/** Every later release must open format 1. */
export interface Notebook {
  format: 1;
  /** The address that it was opened from, after `#/analysis/`. */
  origin: string;
  start: string;
  moves: string[];
  /** For each move, the node that it is played in: 0 is the start, and N is after the Nth move. */
  parents: number[];
  current: number;
}

export function toNotebook(origin: string, { root, current }: Analysis): Notebook {
  const [nodes, moves, parents]: [Node[], string[], number[]] = [[root], [], []];
  for (const [index, node] of nodes.entries()) {
    for (const branch of node.branches) {
      nodes.push(branch);
      moves.push(branch.ply.text);
      parents.push(index);
    }
  }
  const start = root.position.text;
  return { format: 1, origin, start, moves, parents, current: nodes.indexOf(current) };
}

/** Throws if it is damaged, or of a later format. */
export function fromNotebook(stored: unknown): Analysis & { origin: string } {
  const { origin, start, moves, parents, current } = is.checkRecord<Notebook>(stored, 1, {
    origin: is.isText,
    start: is.isText,
    moves: is.listOf(is.isText),
    parents: is.listOf(is.isCount),
    current: is.isCount,
  });
  const root = new Node(readPosition(start));
  const nodes = [root];
  for (const [index, move] of moves.entries()) {
    const parent = nodes[parents[index] ?? -1];
    if (!parent) throw new is.DamagedRecord({ kind: 'field', field: 'parents' });
    nodes.push(parent.play(move));
  }
  return { origin, root, current: nodes[current] ?? root };
}

export function keep(origin: string, analysis: Analysis): void {
  const stored = readJson('sessionStorage', KEY);
  if (is.isObject(stored) && Number(stored.format) > 1) return;
  writeJson('sessionStorage', KEY, toNotebook(origin, analysis));
}

export function recall(): (Analysis & { origin: string }) | undefined {
  try {
    return fromNotebook(readJson('sessionStorage', KEY));
  } catch {
    return undefined;
  }
}
