import { taskQueue } from '../../shared/tasks/queue.ts';
import { compiledTables } from '../../shared/wasm/load.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import type { Jobs } from './jobs.ts';
import type { Reply, Request } from './worker.ts';

/** A job's arguments after the rules and the position. */
export type Extras<Name extends keyof Jobs> =
  Parameters<Jobs[Name]> extends [string, string, ...infer Rest] ? Rest : never;
export type Answer<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** One that the system has killed says nothing. */
const MOST_SILENT_SECONDS = 30;

/** A worker with tables in its memory. It takes jobs in turn, and is replaced when one fails. */
export class TableWorker {
  #worker: Worker | undefined;
  readonly #inTurn = taskQueue();
  #abandon = () => {};

  constructor(readonly onprogress?: (share: number) => void) {}

  run<Name extends keyof Jobs>(
    name: Name,
    { rules, text }: Position,
    ...extras: Extras<Name>
  ): Promise<Answer<Name>> {
    const answer = this.#inTurn(async () =>
      this.#ask({ module: await compiledTables(), name, args: [rules, text, ...extras] }),
    );
    return answer as Promise<Answer<Name>>;
  }

  /** Gives its memory back. A job under way rejects. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon();
  }

  #ask(request: Request): Promise<unknown> {
    // Counted in ticks, so that the time that a phone sleeps does not count.
    let silence = 0;
    const watch = setInterval(() => ++silence > MOST_SILENT_SECONDS && this.stop(), 1000);
    return new Promise((resolve, reject) => {
      this.#abandon = () => reject(new Error('the worker has stopped'));
      this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onerror = (event) => (event.preventDefault(), this.stop());
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        silence = 0;
        if ('answer' in data) resolve(data.answer);
        else this.onprogress?.(data.progress);
      };
      this.#worker.postMessage(request);
    }).finally(() => clearInterval(watch));
  }
}
