import { expect, test } from 'vitest';
import sample from '../storage/samples/study-version-1.json';
import { fromNotebook, toNotebook } from './notebook.ts';
import { rowsFrom, type Node } from './tree.svelte.ts';

const printed = (root: Node) =>
  rowsFrom(root.branches[0]).map(
    ({ depth, branches }) =>
      '>'.repeat(depth) + branches.map(({ number, ply }) => `${number}${ply.text}`).join(' '),
  );

test('a version 1 notebook opens, and is written the same again', () => {
  const analysis = fromNotebook(sample.analysis);
  expect(printed(analysis.root)).toEqual(['1d2 1d6', '>1b4 2a1', '>>2g7', '2f4']);
  expect(analysis.current.path.map(({ ply }) => ply.text)).toEqual(['d2', 'b4', 'g7']);
  expect(toNotebook(analysis.origin, analysis)).toEqual(sample.analysis);
});

test('promoting a nested variation makes all of its path the main line', () => {
  const { root, current } = fromNotebook(sample.analysis);
  current.path.at(-1)?.promote();
  expect(printed(root)).toEqual(['1d2 1b4', '>1d6 2f4', '2g7', '>2a1']);
});

test.each([{ format: 2 }, { parents: [0, 9] }, { moves: ['d2', 'd2'] }, { start: 'no' }])(
  'a notebook with %o is refused',
  (change) => expect(() => fromNotebook({ ...sample.analysis, ...change })).toThrow(),
);
