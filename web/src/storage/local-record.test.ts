import { afterEach, expect, test, vi } from 'vitest';
import { GUEST, readIdentityRecord } from '../account/identity-record.ts';
import { readListRecord } from '../ranks/list-record.ts';
import { LocalRecord } from './local-record.ts';
import sample from './samples/account-version-1.json' with { type: 'json' };
import { readWinRecord } from './win-record.ts';

function storing(text: string) {
  const cell = { text };
  vi.stubGlobal('localStorage', {
    getItem: () => cell.text,
    setItem: (_: string, value: string) => (cell.text = value),
  });
  return { cell, record: new LocalRecord('key', readIdentityRecord) };
}

afterEach(() => vi.unstubAllGlobals());

test('what version 1 stored of an account still opens', () => {
  expect(readIdentityRecord(sample.identity).me?.name).toBe('Müllerin');
  expect(readListRecord(sample.list).entries).toHaveLength(1);
  expect(readWinRecord(sample.win).verdict).toEqual({ code: 'illegal-move', move: 2 });
});

test.each(['{', 'null', JSON.stringify({ ...GUEST, me: { name: 'Ann' } })])(
  '%s counts as no record, and is replaced',
  (text) => {
    const { record } = storing(text);
    expect(record.read()).toBeUndefined();
    record.write(GUEST);
    expect(record.read()).toEqual(GUEST);
  },
);

test('a later release’s record is left untouched', () => {
  const { cell, record } = storing('{"format":2}');
  expect([record.read(), record.write(GUEST), cell.text]).toEqual([
    undefined,
    false,
    '{"format":2}',
  ]);
});
