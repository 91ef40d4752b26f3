import { readFileSync } from 'node:fs';
import type { RankedLevel } from '../../src/shared/wasm/rules.ts';

const FILE = new URL('../../../crates/engine/tests/data/frozen-games.tsv', import.meta.url);
const START = '.../.../.../....../.../.../... w 9 9 0';

/** Every move that a ranked level makes in the engine's frozen games, and the job that asks for it. */
export function frozenMoves(wanted: RankedLevel) {
  const rows = readFileSync(FILE, 'utf8').trim().split(/\r?\n/).slice(1);
  return rows.flatMap((row) => {
    const [level, version, seed = '', side, text = ''] = row.split('\t');
    const moves = level === wanted ? text.split(' ') : [];
    return moves.flatMap((move, ply) => {
      if (side !== 'both' && side !== (ply % 2 ? 'black' : 'white')) return [];
      const args: [RankedLevel, number, string, string, string[]] = [
        wanted,
        Number(version),
        seed,
        START,
        moves.slice(0, ply),
      ];
      return { move, job: { name: 'rankedMove' as const, args } };
    });
  });
}
