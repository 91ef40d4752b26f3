import { expect, test } from 'vitest';
import { settings } from '../settings/settings.svelte.ts';

const areas = import.meta.glob<{ t: object }>(['./*.ts', '!./catalogue*.ts', '!./*.test.ts'], {
  eager: true,
});

/** Where each message is. The type check compares keys, but cannot compare the lengths of lists. */
function paths(messages: unknown, path = ''): string[] {
  if (typeof messages !== 'object' || messages === null) return messages === '' ? [] : [path];
  return Object.entries(messages).flatMap(([key, value]) => paths(value, `${path}.${key}`));
}

test.each(Object.entries(areas))('%s has every message in both languages', (_, { t }) => {
  settings.language = 'en';
  const [englishPaths, english] = [paths(t), Object.values(t)];
  settings.language = 'de';
  expect(paths(t).sort()).toEqual(englishPaths.sort());
  expect(Object.values(t)).not.toEqual(english);
});
