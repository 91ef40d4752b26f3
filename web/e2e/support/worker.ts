import { expect, type Page } from '@playwright/test';
import type { Job } from '../../src/services/engine/jobs.ts';

/** Runs jobs, one after another, in a fresh copy of the page's own worker and WebAssembly. */
export async function runInWorker(page: Page, jobs: Job[]): Promise<unknown[]> {
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  return page.evaluate(
    async ({ script, jobs }) => {
      const link = document.querySelector<HTMLLinkElement>('link[href$=".wasm"]');
      const module = await WebAssembly.compile(await (await fetch(link?.href ?? '')).arrayBuffer());
      const worker = new Worker(script, { type: 'module' });
      const answers = [];
      for (const job of jobs) {
        worker.postMessage({ module, job });
        answers.push(
          await new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => resolve(data);
            worker.onerror = ({ message }) => reject(new Error(message));
          }),
        );
      }
      worker.terminate();
      return answers;
    },
    { script: page.workers()[0]?.url() ?? '', jobs },
  );
}
