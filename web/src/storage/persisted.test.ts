import { afterEach, expect, test, vi } from 'vitest';
import { readListRecord } from '../features/ranks/list-record.ts';
import { readWinRecord } from '../game/win-record.ts';
import {
  GUEST,
  readIdentityRecord,
  type IdentityRecord,
} from '../services/identity/identity-record.ts';

import { Persisted } from './persisted.svelte.ts';
import sample from './samples/account-version-1.json' with { type: 'json' };

const SIGNED_OUT = { ...GUEST, signOutOwed: true };

function storing(text: string) {
  const stored = new Map([['key', text]]);
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
    removeItem: (key: string) => void stored.delete(key),
  };
  vi.stubGlobal('localStorage', storage);
  const open = () =>
    new Persisted<IdentityRecord | undefined>({
      key: 'key',
      read: readIdentityRecord,
      initial: () => undefined,
    });
  return { stored, storage, open, record: open() };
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
    const { record, open } = storing(text);
    expect(record.value).toBeUndefined();
    record.set(GUEST);
    expect(open().value).toEqual(GUEST);
  },
);

test('a later release’s record is left untouched', () => {
  const { stored, record } = storing('{"format":2}');
  expect(record.value).toBeUndefined();
  record.set(GUEST);
  expect([record.value, stored.get('key')]).toEqual([GUEST, '{"format":2}']);
});

test('fields that another release added are kept', () => {
  const { stored, record } = storing(JSON.stringify({ ...GUEST, added: 7 }));
  record.update((identity) => identity && { ...identity, noApi: true });
  expect(JSON.parse(stored.get('key') ?? '')).toEqual({ ...GUEST, noApi: true, added: 7 });
});

test('what full storage refused is written once there is room', () => {
  const { storage, record, open } = storing(JSON.stringify(GUEST));
  vi.stubGlobal('localStorage', { ...storage, setItem: () => JSON.parse('full') });
  record.set(SIGNED_OUT);
  expect([record.latest(), open().value]).toEqual([SIGNED_OUT, GUEST]);
  vi.stubGlobal('localStorage', storage);
  record.set(SIGNED_OUT);
  expect(open().value).toEqual(SIGNED_OUT);
});
