// Master's network and book for each game: downloaded when wanted, and kept in the browser's database.
// That works on plain HTTP too, and survives an update that leaves the data as it was.

import * as v from 'valibot';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { tryRead, versioned } from '../../shared/schema/versioned.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { readRules, type Variant } from '../../shared/wasm/rules.ts';
import { database } from '../../storage/database.ts';

import laskerAddress from '../../../../crates/engine/data/lasker.bin?url';
import standardAddress from '../../../../crates/engine/data/master.bin?url';
import twelveAddress from '../../../../crates/engine/data/twelve.bin?url';

const readCopy = versioned(1, { name: v.string(), bytes: v.instance(ArrayBuffer) });

/** A download that brings nothing for so long has failed. */
const SILENCE_MS = 30_000;
const STORAGE_TIMEOUT_MS = 5000;

/** Says whether the engine accepts these bytes. */
type Verify = (bytes: ArrayBuffer) => Promise<boolean>;

interface Source {
  /** Where the database keeps it. */
  key: string;
  address: string;
}

/** It holds a hash of the content. */
const nameOf = ({ address }: Source) => address.split('/').at(-1);

export class MasterData {
  state = $state<'waiting' | 'loading' | 'ready' | 'failed'>('waiting');
  #bytes: Promise<ArrayBuffer> | undefined;

  constructor(readonly source: Source) {}

  /** The verified bytes. Rejects with a message for the player; the next call tries again. */
  load(verify: Verify): Promise<ArrayBuffer> {
    this.#bytes ??= this.#obtain(verify);
    return this.#bytes;
  }

  async #obtain(verify: Verify): Promise<ArrayBuffer> {
    // After a pause, so that an effect that asks for the data does not also change state.
    await Promise.resolve();
    this.state = 'loading';
    try {
      const { source } = this;
      const bytes =
        (await verifiedCopy(source, verify)) ?? (await verifiedDownload(source, verify));
      this.state = 'ready';
      return bytes;
    } catch (error) {
      this.state = 'failed';
      this.#bytes = undefined;
      throw error;
    }
  }
}

/** The standard game's, which Master needs in every game. */
export const masterData = new MasterData({ key: 'master-data', address: standardAddress });

const lasker = new MasterData({ key: 'master-data/lasker', address: laskerAddress });
const twelve = new MasterData({ key: 'master-data/twelve', address: twelveAddress });
const OF_OTHER_GAMES: Partial<Record<Variant, MasterData>> = { lasker, twelve, morabaraba: twelve };

/** Another game's download that failed is not tried again for every move, but only after this. */
export function allowRetries(): void {
  for (const data of Object.values(OF_OTHER_GAMES))
    if (data.state === 'failed') data.state = 'waiting';
}

/** The data that knows these rules best. */
export const masterDataFor = (rules: string): MasterData =>
  OF_OTHER_GAMES[readRules(rules).variant] ?? masterData;

/** How far Master is with all that it needs for these rules. The standard data comes first. */
export const masterStateFor = (rules: string): MasterData['state'] =>
  (masterData.state === 'ready' ? masterDataFor(rules) : masterData).state;

async function verifiedCopy(source: Source, verify: Verify): Promise<ArrayBuffer | undefined> {
  const stored = await Promise.race([
    database()
      .then((opened) => opened.get('state', source.key))
      .catch(() => undefined),
    new Promise((done) => setTimeout(done, STORAGE_TIMEOUT_MS)),
  ]);
  const { record } = tryRead(readCopy, stored);
  if (!record || record.name !== nameOf(source)) return undefined;
  if (await verify(record.bytes)) return record.bytes;
  toasts.show(t.master.repairing);
  return undefined;
}

async function verifiedDownload(source: Source, verify: Verify): Promise<ArrayBuffer> {
  // The second try goes round the browser's cache, which may hold the damaged copy.
  for (const cache of ['default', 'reload'] as const) {
    const bytes = await download(source, cache);
    if (!(await verify(bytes))) continue;
    // Where storage is refused or full, the player has been told, and the data lasts for this visit.
    void database()
      .then((opened) => opened.put('state', { format: 1, name: nameOf(source), bytes }, source.key))
      .catch(() => undefined);
    return bytes;
  }
  throw new Error(t.master.damaged);
}

async function download({ address }: Source, cache: RequestCache): Promise<ArrayBuffer> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), SILENCE_MS);
  };
  try {
    expectMore();
    const response = await fetch(address, { cache, priority: 'low', signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      expectMore();
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (cause) {
    throw new Error(t.master.missing, { cause });
  } finally {
    clearTimeout(timer);
  }
}
