// The work that is too slow for the page's thread. Arguments and answers must survive `postMessage`.

import { Master, rankedMove } from '../wasm/pkg/merels_wasm.js';

const HASH_MEGABYTES = 16;
let master: Master | undefined;

export const jobs = {
  rankedMove,
  masterMove(position: string, seed: string, milliseconds: number): string | undefined {
    master ??= new Master(HASH_MEGABYTES);
    return master.search(position, seed, milliseconds).best;
  },
};

export type Jobs = typeof jobs;
export type Job = {
  [Name in keyof Jobs]: { name: Name; args: Parameters<Jobs[Name]> };
}[keyof Jobs];
export type Answer<Asked extends Job> = ReturnType<Jobs[Asked['name']]>;

export function runJob<Asked extends Job>({ name, args }: Asked): Answer<Asked> {
  return Reflect.apply(jobs[name], jobs, args);
}
