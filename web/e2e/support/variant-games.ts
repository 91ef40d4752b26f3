// The rules crate's known answers for the other games, which an independent referee gave.

import { readFileSync } from 'node:fs';

function rows(name: string): string[][] {
  const file = new URL(`../../../crates/rules/tests/data/${name}`, import.meta.url);
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/).slice(1);
  return lines.map((line) => line.split('\t'));
}

export const KNOWN_GAMES = rows('variant-games.tsv').map(
  ([rules = '', moves = '', position = '', result = '', reason = '']) => ({
    rules,
    moves: moves.split(' '),
    position,
    result,
    reason,
  }),
);

export const KNOWN_COUNTS = rows('variant-perft.tsv').map(
  ([rules = '', position = '', depth, count]) => ({
    rules,
    position,
    depth: Number(depth),
    count: Number(count),
  }),
);

/** The shortest known game of these rules that ends so. */
export function gameEnding(rules: string, reason: string): string[] {
  const games = KNOWN_GAMES.filter((game) => game.rules === rules && game.reason === reason);
  const [shortest] = games.sort((a, b) => a.moves.length - b.moves.length);
  if (!shortest) throw new Error(`no known game of ${rules} ends by ${reason}`);
  return shortest.moves;
}
