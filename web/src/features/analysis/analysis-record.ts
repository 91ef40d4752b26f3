import * as v from 'valibot';
import type { MoveTree } from '../../game/link.ts';
import { storedRules, versionedWithRules, type Format } from '../../game/stored-rules.ts';
import { Count, DamagedRecord, Time } from '../../shared/schema/versioned.ts';
import { readPosition } from '../../shared/wasm/rules.ts';
import { Node, type Branch } from './tree.svelte.ts';

export interface Analysis {
  /** Names it: the address and the moves of the game that it was opened from, or else anything unique. */
  origin: string;
  root: Node;
  current: Node;
}

const FIELDS = {
  origin: v.string(),
  start: v.string(),
  moves: v.array(v.string()),
  parents: v.array(Count),
  /** The node in view, numbered as `parents` numbers them. */
  current: Count,
};

export const readAnalysisRecord = versionedWithRules(FIELDS);
export const readSavedAnalysis = versionedWithRules({ ...FIELDS, time: Time });

export type AnalysisRecord = ReturnType<typeof readAnalysisRecord>;

export const haveSameMoves = (a: MoveTree, b: MoveTree): boolean =>
  String([a.rules, a.start, a.moves, a.parents]) === String([b.rules, b.start, b.moves, b.parents]);

function treeOf(root: Node, branches: Branch[]): MoveTree & { format: Format } {
  const numbers = new Map([root, ...branches].map((node, index) => [node, index]));
  return {
    ...storedRules(root.position.rules),
    start: root.position.fen,
    moves: branches.map(({ ply }) => ply.text),
    parents: branches.map(({ parent }) => numbers.get(parent) ?? 0),
  };
}

export function toRecord({ origin, root, current }: Analysis): AnalysisRecord {
  const branches = [...root.branches];
  for (const branch of branches) branches.push(...branch.branches);
  const index = branches.findIndex((branch) => branch === current);
  return { origin, ...treeOf(root, branches), current: index + 1 };
}

/** Line by line, which is what makes a link short. */
export function toLinkedTree(root: Node): MoveTree {
  const below = (node: Node): Branch[] => node.branches.flatMap((next) => [next, ...below(next)]);
  return treeOf(root, below(root));
}

/** Throws if it is damaged, or of a later format. */
export function fromRecord(stored: unknown): Analysis {
  const { origin, rules, start, moves, parents, current } = readAnalysisRecord(stored);
  const root = new Node(readPosition(start, rules));
  const nodes = [root];
  for (const [index, move] of moves.entries()) {
    const parent = nodes[parents[index] ?? -1];
    if (!parent) throw new DamagedRecord({ kind: 'field', field: 'parents' });
    nodes.push(parent.play(move));
  }
  return { origin, root, current: nodes[current] ?? root };
}
