import { test as base, expect } from '@playwright/test';
import { merelsServer, staticHost, type Host } from './hosts.ts';
import { PlayPage } from './play-page.ts';

export { expect };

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

  /** Any uncaught error or breach of the content security policy fails the test. */
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  play: ({ page }, use) => use(new PlayPage(page)),
});
