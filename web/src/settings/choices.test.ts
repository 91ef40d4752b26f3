import { expect, test } from 'vitest';
import sample from '../storage/samples/version-1.json' with { type: 'json' };
import { pickLanguage, readSettings, settingsToStore } from './choices.ts';

test('the settings of version 1 are read, and stored again as they were', () => {
  expect(settingsToStore(readSettings(sample.settings), undefined)).toMatchObject(sample.settings);
});

test('a bad value gets its default and costs no other', () => {
  const settings = readSettings({ ...sample.settings, pieces: 'plaid' });
  expect(settings).toMatchObject({ pieces: 'blue-amber', scheme: 'dark' });
});

test('settings from a later release are not overwritten', () => {
  expect(settingsToStore(readSettings(undefined), { format: 2 })).toBeUndefined();
});

test.each([
  [['de-CH', 'en'], 'de'],
  [['fr', 'DE', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['fr', 'dev'], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language);
});
