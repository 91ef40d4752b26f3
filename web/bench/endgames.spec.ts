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
  '7 against 3': 'W.B/.W./B.W/.BW.../W../W../.W. w 0 0 0',
  '6 against 4': 'W.B/.B./B.W/.BW.../W../W../.W. w 0 0 0',
};

/** Has a worker print the size of its module's memory, which never shrinks, with each message. */
const REPORT_MEMORY = `{
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); memory = this.exports.memory; }
  };
  const post = postMessage;
  postMessage = (message) => { console.debug(memory.buffer.byteLength); post(message); };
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
      const body = script.includes('merels-tables') ? REPORT_MEMORY + script : script;
      await route.fulfill({ contentType: 'text/javascript', body });
    });
    let memory = 0;
    page.on('console', (message) => (memory = Math.max(memory, Number(message.text()) || 0)));
    await play.open(linkTo('analysis', []));
    await expect(page.getByRole('region', { name: 'Best lines' })).toContainText('Proven');

    const gaps = await watchFrames(page);
    const time = await page.evaluate(
      async (address) => {
        const shows = async (wanted: boolean) => {
          while (document.body.textContent.includes('Proven') !== wanted)
            await new Promise(requestAnimationFrame);
        };
        const started = performance.now();
        location.href = address;
        await shows(false);
        await shows(true);
        return performance.now() - started;
      },
      linkTo('analysis', [], position),
    );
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
      `${time.toFixed(0)} ms, ${used} MB of memory, ${stored} MB stored; frames, ${frames}`,
    );
  });
}
