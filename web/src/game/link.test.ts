import { expect, test } from 'vitest';
import { startPosition } from '../shared/wasm/rules.ts';
import { digest } from './digest.ts';
import { readLink, writeLink, type LinkedGame } from './link.ts';
import variants from '../storage/samples/variants-2.json';
import sample from '../storage/samples/study-version-1.json';

const standard = Object.entries(sample.links).map(([link, game]) => [
  link,
  { rules: 'standard', ...game },
]);
const links = [...standard, ...Object.entries(variants.links)] as [string, LinkedGame][];

test.each(links)('the link %s reads and writes as it always did', (link, game) => {
  expect(readLink(link)).toEqual(game);
  expect(writeLink(game)).toBe(link);
  expect(readLink(`${link}).`)).toEqual(game);
});

test.each(links)('%s is refused when cut short or changed anywhere', (link) => {
  for (let at = 0; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    for (const damaged of [
      before,
      before + after,
      before + (link[at] === 'a' ? 'b' : 'a') + after,
    ]) {
      expect(() => readLink(damaged), damaged).toThrow('damaged');
    }
  }
});

test('rules that are not known are taken for a later release’s', () => {
  const body = '2/hexagon/-/d2/-';
  expect(() => readLink(`${body}/${digest(body).slice(0, 8)}`)).toThrow('later-release');
});

test('a game that no rule cuts short fits a link', () => {
  const moves = 'a7-d7 a1-d1 d7-a7 d1-a1 '.repeat(2000).trim().split(' ');
  const game = {
    rules: 'standard,draw=none',
    start: startPosition().fen,
    moves,
    result: undefined,
  };
  expect(readLink(writeLink(game))).toEqual(game);
});

test('a later version and a huge link are refused', () => {
  expect(() => readLink('3/anything')).toThrow('later-release');
  expect(() => readLink(`1/-/${'d2'.repeat(1e6)}/-/0`)).toThrow('damaged');
});
