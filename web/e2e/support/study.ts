import { expect, type Download, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { writeLink } from '../../src/game/link.ts';
import { startPosition } from '../../src/shared/wasm/pkg/rules.js';
import './games.ts';

/** Three men each, so every value is proven. White threatens c3-g7, and a1-g7 wins. */
export const MUST_BLOCK = 'WW./.../..B/.....B/W../.../B.. b 0 0 0';

export const MASTER_DATA = expect.objectContaining({ name: expect.stringMatching(/^master-/) });

export function linkTo(screen: string, moves: string[], start = startPosition().text): string {
  return `./#/${screen}/${writeLink({ rules: 'standard', start, moves, result: undefined })}`;
}

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

export async function expectReviewed(page: Page): Promise<void> {
  await expect(page.getByRole('log')).toContainText('The review is complete.', {
    timeout: 120_000,
  });
}

/** The file that pressing this button saves. */
export async function saved(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const saving: Promise<Download> = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  const download = await saving;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function importFile(page: Page, buffer: Buffer): Promise<void> {
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await choosing).setFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
}
