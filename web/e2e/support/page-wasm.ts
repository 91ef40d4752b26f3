// The WebAssembly on the main thread of an empty page, since Chromium slows down no worker.

import type { JSHandle, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type * as Engine from '../../src/shared/wasm/pkg/engine.js';
import type * as Rules from '../../src/shared/wasm/pkg/rules.js';

const FOLDER = resolve(import.meta.dirname, '../../src/shared/wasm/pkg');
const DATA = new URL('../../../crates/engine/data/master.bin', import.meta.url);

/** Opens the page, and resolves to the address of a module's script there. */
async function open(page: Page, name: string): Promise<string> {
  await page.route(/\/bench\//, (route) => {
    const file = route.request().url().split('/').at(-1);
    return route.fulfill(
      file ? { path: resolve(FOLDER, file) } : { contentType: 'text/html', body: '' },
    );
  });
  await page.goto('./bench/');
  return new URL(`${name}.js`, page.url()).href;
}

async function start<Module extends { default(): Promise<unknown> }>(
  script: string,
): Promise<Module> {
  const wasm: Module = await import(script);
  await wasm.default();
  return wasm;
}

export async function rulesOnPage(page: Page): Promise<JSHandle<typeof Rules>> {
  return page.evaluateHandle(start<typeof Rules>, await open(page, 'rules'));
}

/** With Master's data installed. */
export async function engineOnPage(page: Page): Promise<JSHandle<typeof Engine>> {
  const engine = await page.evaluateHandle(start<typeof Engine>, await open(page, 'engine'));
  await engine.evaluate(
    ({ installMasterData }, data) =>
      installMasterData(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))),
    readFileSync(DATA, 'base64'),
  );
  return engine;
}
