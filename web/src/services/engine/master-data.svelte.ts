// Master's network and book: downloaded once the board is up, and kept in the browser's database.
// That works on plain HTTP too, and survives an update that leaves the data as it was.

import * as v from 'valibot';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { tryRead, versioned } from '../../shared/schema/versioned.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { database } from '../../storage/database.ts';
import address from '../../../../crates/engine/data/master.bin?url';

const KEY = 'master-data';
const readCopy = versioned(1, { name: v.string(), bytes: v.instance(ArrayBuffer) });
/** The name holds a hash of the content. */
const NAME = address.split('/').at(-1);
/** A download that brings nothing for so long has failed. */
const SILENCE_MS = 30_000;
const STORAGE_TIMEOUT_MS = 5000;

/** Says whether the engine accepts these bytes. */
type Verify = (bytes: ArrayBuffer) => Promise<boolean>;

class MasterData {
  state = $state<'waiting' | 'loading' | 'ready' | 'failed'>('waiting');
  #bytes: Promise<ArrayBuffer> | undefined;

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
      const bytes = (await verifiedCopy(verify)) ?? (await verifiedDownload(verify));
      this.state = 'ready';
      return bytes;
    } catch (error) {
      this.state = 'failed';
      this.#bytes = undefined;
      throw error;
    }
  }
}

export const masterData = new MasterData();

async function verifiedCopy(verify: Verify): Promise<ArrayBuffer | undefined> {
  const stored = await Promise.race([
    database()
      .then((opened) => opened.get('state', KEY))
      .catch(() => undefined),
    new Promise((done) => setTimeout(done, STORAGE_TIMEOUT_MS)),
  ]);
  const { record } = tryRead(readCopy, stored);
  if (!record || record.name !== NAME) return undefined;
  if (await verify(record.bytes)) return record.bytes;
  toasts.show(t.master.repairing);
  return undefined;
}

async function verifiedDownload(verify: Verify): Promise<ArrayBuffer> {
  // The second try goes round the browser's cache, which may hold the damaged copy.
  for (const cache of ['default', 'reload'] as const) {
    const bytes = await download(cache);
    if (!(await verify(bytes))) continue;
    // Where storage is refused or full, the player has been told, and the data lasts for this visit.
    void database()
      .then((opened) => opened.put('state', { format: 1, name: NAME, bytes }, KEY))
      .catch(() => undefined);
    return bytes;
  }
  throw new Error(t.master.damaged);
}

async function download(cache: RequestCache): Promise<ArrayBuffer> {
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
