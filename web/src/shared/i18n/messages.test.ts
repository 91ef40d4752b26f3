import { afterEach, expect, test } from 'vitest';
import { language, setLanguage, t } from './messages.svelte.ts';
import type { Colour } from './types.ts';

afterEach(() => setLanguage('en'));

test('plurals, numbers, colours and emphasis follow the language', async () => {
  const sample = () => [
    t.library.added({ count: 0 }),
    t.library.added({ count: 1 }),
    t.library.added({ count: 1200 }),
    t.game.take({ colour: 'amber' as Colour }),
    t.points.earned({ points: 10 }),
  ];
  expect(sample()).toEqual([
    'Nothing was imported.',
    '1 game imported.',
    '1,200 games imported.',
    'Take a ringed amber man.',
    [{ bold: '+10' }, ' points'],
  ]);
  await setLanguage('de');
  expect(sample()).toEqual([
    'Nichts wurde importiert.',
    '1 Partie importiert.',
    '1.200 Partien importiert.',
    'Schlage einen rot umrahmten Stein von Orange.',
    [{ bold: '+10' }, ' Punkte'],
  ]);
});

test('of two quick choices the later holds, and a failed one changes nothing', async () => {
  await Promise.all([setLanguage('de'), setLanguage('en')]);
  await expect(setLanguage('xx')).rejects.toThrow('no language');
  expect([language(), t.app.close]).toEqual(['en', 'Close']);
});
