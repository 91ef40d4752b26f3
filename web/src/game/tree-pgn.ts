// Between a tree of moves and a record, which numbers its main line first.

import type { PgnGame } from '../shared/wasm/records.ts';
import { rulesOf, storedRules } from './stored-rules.ts';
import type { NamedTree } from './study-link.ts';

export const NAME_TAG = 'StudyName';

export function treeOfPgn({
  rules,
  start,
  moves,
  comments,
  tags,
  variations = [],
}: PgnGame): NamedTree {
  return {
    rules: storedRules(rules).rules,
    name: tags.find(([tag]) => tag === NAME_TAG)?.[1],
    start,
    moves: [...moves, ...variations.map(({ move }) => move)],
    parents: [...moves.keys(), ...variations.map(({ parent }) => parent)],
    comments: [
      ...Array.from({ length: moves.length + 1 }, (_, node) => comments[node] ?? ''),
      ...variations.map(({ comment }) => comment),
    ],
  };
}

export function pgnOfTree(tree: NamedTree): PgnGame {
  const { name, start, moves, parents, comments = [] } = tree;
  const main = [0];
  for (const [index, parent] of parents.entries()) if (parent === main.at(-1)) main.push(index + 1);
  const numbers = new Map(main.map((node, number) => [node, number]));
  const asides = moves.map((_, index) => index + 1).filter((node) => !numbers.has(node));
  for (const node of asides) numbers.set(node, numbers.size);
  const [move, comment] = [
    (node: number) => moves[node - 1] ?? '',
    (node: number) => comments[node] ?? '',
  ];
  return {
    rules: rulesOf(tree),
    start,
    result: undefined,
    tags: name ? [[NAME_TAG, name]] : [],
    moves: main.slice(1).map(move),
    comments: main.map(comment),
    variations: asides.map((node) => ({
      parent: numbers.get(parents[node - 1] ?? 0) ?? 0,
      move: move(node),
      comment: comment(node),
    })),
  };
}
