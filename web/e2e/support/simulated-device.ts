// A device with its records in memory, which runs the app's own exchange against a real server.

import '../../build/load-wasm.ts';
import type { APIRequestContext } from '@playwright/test';
import type { SyncReply } from '../../src/api/types.ts';
import { mergeAdaptive, readAdaptiveRecord } from '../../src/services/adaptive/adaptive-record.ts';
import { mergePuzzles, readPuzzleRecord } from '../../src/services/progress/puzzle-record.ts';
import { documentKind, unionOf } from '../../src/services/sync/document-kind.ts';
import { exchange, type Replica } from '../../src/services/sync/exchange.ts';
import { GAMES } from '../../src/services/sync/game-kinds.ts';
import { newCursor } from '../../src/services/sync/ledger.ts';
import type { Entry, Kind } from '../../src/services/sync/reconcile.ts';

const KINDS: Record<string, Kind> = {
  games: GAMES,
  lessons: documentKind((data) => data as { steps: string[] }, unionOf('steps')),
  puzzles: documentKind(readPuzzleRecord, (a, b) => mergePuzzles(a, b, () => 1000)),
  adaptive: documentKind(readAdaptiveRecord, mergeAdaptive),
  settings: documentKind(String),
};

export type Mishap = 'request lost' | 'reply lost' | 'sent twice' | 'old reply' | 'sent late';

export interface Account {
  id: string;
  client: APIRequestContext;
}

export async function accountOf(client: APIRequestContext): Promise<Account> {
  return { client, id: (await (await client.get('api/v1/me')).json()).id };
}

export class SimulatedDevice {
  readonly data = new Map<string, unknown>();
  readonly kinds = { ...KINDS };
  readonly #entries = new Map<string, Entry>();
  readonly #cursor = newCursor();
  #lastReply: SyncReply | undefined;
  #delayed: (() => Promise<unknown>) | undefined;

  constructor(public account: Account) {}

  sync(mishap: () => Mishap | undefined = () => undefined) {
    const { data, kinds } = this;
    const transaction: Replica['transaction'] = (work) =>
      work({
        cursor: this.#cursor,
        keys: async () => [...data.keys(), ...this.#entries.keys()],
        kindOf: (key) => kinds[key.split('/')[0] ?? ''],
        read: async (key) => ({ entry: this.#entries.get(key), data: data.get(key) }),
        putEntry: async (entry) => void this.#entries.set(entry.key, entry),
        putData: async (key, value) =>
          void (value === undefined ? data.delete(key) : data.set(key, value)),
      });
    const send: Replica['send'] = async (after, writes) => {
      const { client, id: account } = this.account;
      const post = async (): Promise<SyncReply> => {
        const options = { data: { account, after, writes }, failOnStatusCode: true };
        return (await client.post('api/v1/me/sync', options)).json();
      };
      const [what, lost] = [mishap(), { failure: { code: 'unreachable' as const } }];
      if (what === 'sent late') this.#delayed = post;
      if (what === 'request lost' || what === 'sent late') return lost;
      if (what === 'sent twice') await post();
      const earlier = this.#lastReply;
      this.#lastReply = await post();
      await this.#delayed?.();
      this.#delayed = undefined;
      if (what === 'reply lost') return lost;
      return { data: what === 'old reply' && earlier ? earlier : this.#lastReply };
    };
    return exchange({ transaction, send }, 'all');
  }
}
