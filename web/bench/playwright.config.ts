import { defineConfig } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.ts';

export default defineConfig({
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  outputDir: '../test-results',
  use: { launchOptions, locale: 'en-GB', serviceWorkers: 'block' },
});
