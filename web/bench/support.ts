import type { JSHandle, Page } from '@playwright/test';
import { resolve } from 'node:path';
import type * as Wasm from '../src/wasm/pkg/merels_wasm.js';

const FOLDER = resolve(import.meta.dirname, '../src/wasm/pkg');

/** The WebAssembly on the main thread of an empty page, since Chromium slows down no worker. */
export async function loadWasm(page: Page): Promise<JSHandle<typeof Wasm>> {
  await page.route(/\/bench\//, (route) => {
    const file = route.request().url().split('/').at(-1);
    return route.fulfill(
      file ? { path: resolve(FOLDER, file) } : { contentType: 'text/html', body: '' },
    );
  });
  await page.goto('./bench/');
  return page.evaluateHandle(async (script) => {
    const wasm: typeof Wasm = await import(script);
    await wasm.default();
    return wasm;
  }, new URL('merels_wasm.js', page.url()).href);
}

export async function slowDown(page: Page, rate: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

export function summarise(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0);
  return `${sorted.length} times: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`;
}
