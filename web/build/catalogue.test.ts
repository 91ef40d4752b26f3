import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { faultsOf, flatten, languages, readCatalogue, SOURCE_LANGUAGE } from './catalogue.ts';

const source = readCatalogue(SOURCE_LANGUAGE);

test.each(languages())('%s has every message, with its arguments and plural forms', (language) => {
  const catalogue = readCatalogue(language);
  expect([...flatten(catalogue).keys()].sort()).toEqual([...flatten(source).keys()].sort());
  expect(faultsOf(language, catalogue, source)).toEqual([]);
});

test.each(languages().slice(1))('%s is a translation, not a copy', (language) => {
  const translation = readCatalogue(language);
  for (const area of Object.keys(source)) expect(translation[area], area).not.toEqual(source[area]);
});

test.each([
  ['de', '{count, plural, one {# Zug} other {# Züge}', 'not ICU MessageFormat'],
  ['de', '{count, number} Züge von {name}', 'no text “name”'],
  ['de', 'Züge', 'leaves out “count”'],
  ['de', '{count, select, other {Züge}}', 'no choice “count”'],
  ['pl', '{count, plural, one {# ruch} many {# ruchów} other {# ruchu}}', 'plural form “few”'],
])('in %s, “%s” is refused', (language, moves, cause) => {
  const original = { play: { moves: '{count, plural, one {# move} other {# moves}}' } };
  expect(faultsOf(language, { play: { moves } }, original)).toEqual([
    expect.stringMatching(new RegExp(`^${language}.json, play.moves: .*${cause}`)),
  ]);
});

test.each([
  ['zh', 'play.movesPlayed', '{moves} 步'],
  ['fa', 'lessons.stepOf', 'گام {step, number} از {all, number}'],
  ['de', 'wins.perWin', '{points, plural, one {# Punkt} other {# Punkte}} pro Sieg'],
  ['pl', 'wins.against', 'Wygrana z {level, select, expert {Ekspertem} other {komputerem}}'],
])('in %s, %s may be “%s”', (language, key, message) => {
  expect(faultsOf(language, { [key]: message }, source)).toEqual([]);
});

/** A button's visible words, and its longer name for screen readers. */
const SPOKEN_LABELS = [
  ['puzzles.dailyShort', 'puzzles.daily'],
  ['puzzles.daily', 'puzzles.dailyDone'],
  ['play.rematch', 'online.actions.accept'],
  ['play.undo', 'online.actions.askBack'],
  ['online.no', 'online.actions.decline'],
];

test.each(languages())('in %s a button can be pressed by saying what it shows', (language) => {
  const texts = flatten(readCatalogue(language));
  for (const keys of SPOKEN_LABELS) {
    const [shown, spoken] = keys.map((key) => texts.get(key)?.toLocaleLowerCase(language));
    expect(spoken, keys[1]).toContain(shown);
  }
});

test('the app uses every message', () => {
  const folder = resolve(import.meta.dirname, '../src');
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.d)\.(ts|svelte)$/.test(file))
    .map((file) => readFileSync(resolve(folder, file), 'utf8'));
  // A group that is named whole, or indexed, counts as used with all that it holds.
  const named = new Set(code.join().match(/(?<=\bt\.)\w+(\.\w+)*/g));
  const isUsed = (key: string) =>
    key.split('.').some((_, last, path) => named.has(path.slice(0, last + 1).join('.')));
  const unused = [...flatten(source).keys()].filter((key) => !isUsed(key));
  expect(unused.filter((key) => !/^(language\.|page\.|site\.summary)/.test(key))).toEqual([]);
});
