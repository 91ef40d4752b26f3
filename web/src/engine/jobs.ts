// The work that is too slow for the page's thread. Arguments and answers must survive `postMessage`.

import { adaptivePlan, installMasterData, Master, rankedMove } from '../wasm/pkg/merels_wasm.js';
import { Reviewer, type ProvenMove } from '../wasm/pkg/merels_wasm.js';

const HASH_MEGABYTES = 16;
/** Small, because it is cleared for every move that is judged. */
const REVIEW_HASH_MEGABYTES = 4;
let master: Master | undefined;
let hasData = false;
let reviewer: Reviewer | undefined;

const plainJobs = {
  rankedMove,
  adaptivePlan,
  acceptsMasterData(bytes: ArrayBuffer): boolean {
    try {
      installMasterData(new Uint8Array(bytes));
      return (hasData = true);
    } catch {
      return false;
    }
  },
};

/** `Thinker` holds these back until Master's data has come. */
const masterJobs = {
  masterMove(position: string, seed: string, milliseconds: number, among?: string[]) {
    master ??= new Master(HASH_MEGABYTES);
    return master.search(position, seed, milliseconds, undefined, among).best;
  },
  judge(position: string, move: string, proven: ProvenMove[], nodes: number) {
    reviewer ??= new Reviewer(REVIEW_HASH_MEGABYTES);
    return reviewer.judge(position, move, proven, nodes);
  },
  survey(position: string, proven: ProvenMove[], milliseconds: number) {
    reviewer ??= new Reviewer(REVIEW_HASH_MEGABYTES);
    return reviewer.survey(position, proven, milliseconds);
  },
};

export const jobs = { ...plainJobs, ...masterJobs };

export type Jobs = typeof jobs;
export type Job = {
  [Name in keyof Jobs]: { name: Name; args: Parameters<Jobs[Name]> };
}[keyof Jobs];
export type Answer<Asked extends Job> = ReturnType<Jobs[Asked['name']]>;

export const needsMasterData = ({ name }: Job) => name in masterJobs;

export function runJob<Asked extends Job>(
  { name, args }: Asked,
  data?: ArrayBuffer,
): Answer<Asked> {
  if (data && !hasData) plainJobs.acceptsMasterData(data);
  return Reflect.apply(jobs[name], jobs, args);
}
