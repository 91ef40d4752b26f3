import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { contentSecurityPolicy } from './build/content-security-policy.ts';
import { preloadRules } from './build/preload-rules.ts';
import { serviceWorker } from './build/service-worker.ts';

export default defineConfig({
  // Relative addresses let the build play from any folder of any host.
  base: './',
  plugins: [
    svelte({ configFile: false }),
    contentSecurityPolicy(),
    preloadRules(),
    serviceWorker(),
  ],
  // The policy allows no `data:` address, so nothing is inlined.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  server: {
    host: '127.0.0.1',
    fs: { allow: ['.', '../crates/engine/data'] },
    proxy: { '/api': 'http://127.0.0.1:9124' },
  },
  resolve: process.env.VITEST ? { conditions: ['browser'] } : {},
  test: { include: ['src/**/*.test.ts'], setupFiles: ['build/test-setup.ts'], testTimeout: 60_000 },
});
