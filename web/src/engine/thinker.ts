import { compiledRules } from '../wasm/load.ts';
import { needsMasterData, runJob, type Answer, type Job } from './jobs.ts';
import { masterData } from './master-data.svelte.ts';

/** How long to wait for each of two workers. One that the system has killed says nothing. */
const PATIENCE_MS = [4000, 8000];

/** A worker that does one short job at a time, and is replaced when it fails or is not wanted. */
export class Thinker {
  #idle: Worker | undefined;

  /**
   * Rejects when the signal aborts, which stops the work at once, when the job itself throws, or
   * when it needs Master's data and that cannot be had.
   */
  async run<Asked extends Job>(job: Asked, signal: AbortSignal): Promise<Answer<Asked>> {
    const module = await compiledRules();
    const data = needsMasterData(job) ? await unlessAborted(this.loadMaster(), signal) : undefined;
    for (const patience of PATIENCE_MS) {
      signal.throwIfAborted();
      try {
        return await this.#ask({ module, job, masterData: data }, patience, signal);
      } catch {
        // Try again with a new worker.
      }
    }
    signal.throwIfAborted();
    // No worker will start or answer. A moment's stutter is better than a game that cannot go on.
    return runJob(job, data);
  }

  /** Gets Master's data, from this device or else from the host. */
  loadMaster(): Promise<ArrayBuffer> {
    const never = new AbortController().signal;
    return masterData.load((bytes) =>
      this.run({ name: 'acceptsMasterData', args: [bytes] }, never),
    );
  }

  /** Starts the worker ahead of need, while the connection that brought the page is still there. */
  warmUp(): void {
    try {
      this.#idle ??= this.#spawn();
    } catch {
      // `run` copes without one.
    }
  }

  #spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => this.#idle === worker && (this.#idle = undefined));
    return worker;
  }

  async #ask<Result>(message: object, patience: number, signal: AbortSignal): Promise<Result> {
    const worker = this.#idle ?? this.#spawn();
    this.#idle = undefined;
    try {
      const answer = await answerFrom<Result>(worker, message, patience, signal);
      if (this.#idle) worker.terminate();
      else this.#idle = worker;
      return answer;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const done = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    promise.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
  }).finally(() => done.abort());
}

function answerFrom<Result>(
  worker: Worker,
  message: object,
  patience: number,
  signal: AbortSignal,
) {
  const done = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    const options = { signal: done.signal };
    worker.addEventListener('message', ({ data }) => resolve(data), options);
    worker.addEventListener('error', reject, options);
    signal.addEventListener('abort', reject, options);
    timer = setTimeout(reject, patience);
    worker.postMessage(message);
  }).finally(() => {
    clearTimeout(timer);
    done.abort();
  });
}
