// Runs one job for each message. A job that throws reaches the page as this worker's `error` event.

import { runJob, type Job, type MasterFiles } from './jobs.ts';
import { initSync } from '../../shared/wasm/pkg/rules.js';

export interface JobMessage {
  /** The rules. */
  module: WebAssembly.Module;
  job: Job;
  master?: MasterFiles;
}

addEventListener('message', ({ data }: MessageEvent<JobMessage>) => {
  // Does nothing after the first time.
  initSync({ module: data.module });
  postMessage(runJob(data.job, data.master));
});
