import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { compileEarly } from './build/compile-early.ts';
import { contentSecurityPolicy } from './build/content-security-policy.ts';
import { messages } from './build/messages.ts';
import { pages } from './build/pages.ts';
import { preloadRules } from './build/preload-rules.ts';
import { serviceWorker } from './build/service-worker.ts';

export default defineConfig({
  // Relative addresses let the build play from any folder of any host.
  base: './',
  plugins: [
    svelte({ configFile: false }),
    messages(),
    pages(),
    contentSecurityPolicy(),
    preloadRules(),
    compileEarly(),
    serviceWorker(),
  ],
  build: {
    // `base.css` and the message `page.oldBrowser` tell a browser that is older than these.
    target: ['chrome111', 'firefox121', 'safari16.4'],
    // The policy allows no `data:` address, so nothing is inlined.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  server: {
    host: '127.0.0.1',
    fs: { allow: ['.', '../content', '../crates/engine/data'] },
    proxy: { '/api': 'http://127.0.0.1:9124' },
  },
  resolve: process.env.VITEST ? { conditions: ['browser'] } : {},
  test: {
    include: ['{src,build}/**/*.test.ts'],
    setupFiles: ['build/test-setup.ts'],
    testTimeout: 60_000,
  },
});
