// Runs one job for each message. A job that throws reaches the page as this worker's `error` event.

import { initSync } from '../wasm/pkg/merels_wasm.js';
import { runJob, type Job } from './jobs.ts';

interface Order {
  module: WebAssembly.Module;
  job: Job;
  masterData?: ArrayBuffer;
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  // Does nothing after the first time.
  initSync({ module: data.module });
  postMessage(runJob(data.job, data.masterData));
});
