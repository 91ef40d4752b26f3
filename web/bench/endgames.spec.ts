import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/support/fixtures.ts';
import { linkTo } from '../e2e/support/study.ts';
import { summarise, watchFrames } from './support.ts';

const ENDINGS = {
  '4 against 3': 'B../.../..B/..W.W./.../.BB/.W. b 0 0 0',
  '5 against 5': 'W.B/.B./B.W/.BW.../W../B../.W. w 0 0 0',
  '7 against 3': 'W.W/.B./W../..B.../.W./W.W/.BW b 0 0 0',
  '6 against 4': 'W.B/.B./B.W/.BW.../W../W../.W. w 0 0 0',
};

/** Has a worker print how long a solve took, and its module's memory, which never shrinks. */
const REPORT_SOLVE = `{
  let memory, began;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); memory = this.exports.memory; }
  };
  addEventListener('message', ({ data }) => { if (data.name === 'solve') began = performance.now(); });
  const post = postMessage;
  postMessage = (message) => {
    if (began && 'answer' in message)
      console.debug('solved', performance.now() - began, memory.buffer.byteLength);
    post(message);
  };
}`;

/** The tables that the page has stored, by name, in base 64. */
const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('merels-tables')))
      .transaction('files')
      .objectStore('files');
    const [keys, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return keys.map((key, index) => [(key as string[])[1], files[index].toBase64()] as string[]);
  });

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

for (const [name, position] of Object.entries(ENDINGS)) {
  test(`${name}, solved from nothing`, async ({ context, page, play }, { outputDir }) => {
    await context.route('**/assets/worker-*.js', async (route) => {
      const script = await (await route.fetch()).text();
      const body = script.includes('merels-tables') ? REPORT_SOLVE + script : script;
      await route.fulfill({ contentType: 'text/javascript', body });
    });
    await play.open(linkTo('analysis', []));
    const lines = page.getByRole('region', { name: 'Best lines' });
    await expect(lines).toContainText('Proven');

    const gaps = await watchFrames(page);
    const solved = page.waitForEvent('console', (message) => message.text().startsWith('solved'));
    const opened = performance.now();
    await page.goto(linkTo('analysis', [], position));
    const [, solving = 0, memory = 0] = (await solved).text().split(' ').map(Number);
    await lines.filter({ hasText: 'Proven' }).waitFor();
    const time = performance.now() - opened;
    const frames = summarise(await gaps.jsonValue());

    mkdirSync(outputDir, { recursive: true });
    let bytes = 0;
    for (const [file = '', text = ''] of await storedFiles(page)) {
      writeFileSync(join(outputDir, file), text, 'base64');
      bytes += Buffer.byteLength(text, 'base64');
    }
    execFileSync(process.env.MERELS_BIN ?? 'merels', ['tables', 'verify', '--tables', outputDir]);
    const [used, stored] = [memory, bytes].map((count) => (count / 1e6).toFixed(1));
    console.log(
      `Made and stored in ${solving.toFixed(0)} ms, shown after ${time.toFixed(0)} ms; ` +
        `${used} MB of memory, ${stored} MB stored; frames, ${frames}`,
    );
  });
}
