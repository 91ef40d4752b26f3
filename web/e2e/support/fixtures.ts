import { test as base, expect, type BrowserContext } from '@playwright/test';
import { merelsServer, staticHost, type Host } from './hosts.ts';
import { PlayPage } from './play-page.ts';

export { expect };

/** Returns the check that there has been no uncaught error, nor a breach of the content security policy. */
export function failOnPageErrors(context: BrowserContext): () => void {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return () => expect(faults).toEqual([]);
}

export const test = base.extend<{ play: PlayPage }, { host: Host }>({
  /** The real server when `MERELS_BIN` names it, as `cargo xtask test` does; else a static host. */
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const binary = process.env.MERELS_BIN;
      const host = await (binary ? merelsServer(binary) : staticHost());
      await use(host);
      await host.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ host }, use) => use(host.url),

  context: async ({ context }, use) => {
    const check = failOnPageErrors(context);
    await use(context);
    check();
  },

  play: ({ page }, use) => use(new PlayPage(page)),
});
