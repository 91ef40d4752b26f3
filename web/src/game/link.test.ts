import { expect, test } from 'vitest';
import { readLink, writeLink, type LinkedGame } from './link.ts';
import sample from '../storage/samples/study-version-1.json';

const links = Object.entries(sample.links) as [string, LinkedGame][];

test.each(links)('the version 1 link %s reads and writes as it always did', (link, game) => {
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

test('a later version and a huge link are refused', () => {
  expect(() => readLink('2/anything')).toThrow('later-release');
  expect(() => readLink(`1/-/${'d2'.repeat(1e6)}/-/0`)).toThrow('damaged');
});
