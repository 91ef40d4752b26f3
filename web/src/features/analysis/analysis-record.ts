import * as v from 'valibot';
import type { MoveTree } from '../../game/link.ts';
import { storedRules, versionedWithRules, type Format } from '../../game/stored-rules.ts';
import { Count, DamagedRecord, Time } from '../../shared/schema/versioned.ts';
import { readPosition } from '../../shared/wasm/rules.ts';
import type { Study } from './study.svelte.ts';
import { Node, type Branch } from './tree.svelte.ts';

export interface Analysis {
  /** Names it: the address and the moves of the game that it was opened from, or else anything unique. */
  origin: string;
  root: Node;
  current: Node;
  /** What it was called where it came from. */
  name?: string;
  study?: Study;
}

const FIELDS = {
  origin: v.string(),
  start: v.string(),
  moves: v.array(v.string()),
  parents: v.array(Count),
  comments: v.optional(v.array(v.string())),
  /** The node in view, numbered as `parents` numbers them. */
  current: Count,
};

export const readAnalysisRecord = versionedWithRules(FIELDS);
export const readSavedAnalysis = versionedWithRules({ ...FIELDS, time: Time });

export type AnalysisRecord = ReturnType<typeof readAnalysisRecord>;

const workOf = ({ rules, start, moves, parents, comments }: MoveTree) =>
  JSON.stringify([rules, start, moves, parents, comments]);

export const haveSameWork = (a: MoveTree, b: MoveTree): boolean => workOf(a) === workOf(b);

function treeOf(root: Node, branches: Branch[]): MoveTree & { format: Format } {
  const numbers = new Map([root, ...branches].map((node, index) => [node, index]));
  const comments = [root, ...branches].map(({ comment }) => comment);
  return {
    ...storedRules(root.position.rules),
    start: root.position.fen,
    moves: branches.map(({ ply }) => ply.text),
    parents: branches.map(({ parent }) => numbers.get(parent) ?? 0),
    comments: comments.some(Boolean) ? comments : undefined,
  };
}

export function toRecord({ origin, root, current }: Analysis): AnalysisRecord {
  const branches = [...root.branches];
  for (const branch of branches) branches.push(...branch.branches);
  const index = branches.findIndex((branch) => branch === current);
  return { origin, ...treeOf(root, branches), current: index + 1 };
}

/** Line by line, which is what makes a link short. The main line comes first. */
export const branchesBelow = (node: Node): Branch[] =>
  node.branches.flatMap((next) => [next, ...branchesBelow(next)]);

export const toTree = (root: Node): MoveTree & { format: Format } =>
  treeOf(root, branchesBelow(root));

/** Throws if it is damaged, or of a later format. */
export function fromRecord(stored: unknown): Analysis {
  const record = readAnalysisRecord(stored);
  const nodes = nodesOf(record);
  return { origin: record.origin, root: nodes[0], current: nodes[record.current] ?? nodes[0] };
}

/** The root first. Throws if a move is illegal. */
export function nodesOf({ rules, start, moves, parents, comments }: MoveTree): [Node, ...Node[]] {
  const nodes: [Node, ...Node[]] = [new Node(readPosition(start, rules))];
  for (const [index, move] of moves.entries()) {
    const parent = nodes[parents[index] ?? -1];
    if (!parent) throw new DamagedRecord({ kind: 'field', field: 'parents' });
    nodes.push(parent.play(move));
  }
  for (const [index, node] of nodes.entries()) node.comment = comments?.[index] ?? '';
  return nodes;
}
