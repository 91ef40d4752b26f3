import type { GameRecord } from '../../src/game/game-record.ts';
import { Player, test as base } from './accounts.ts';
import { expect, failOnPageErrors } from './fixtures.ts';

export const test = base.extend<{ newDevice: () => Promise<Player> }>({
  newDevice: async ({ browser, baseURL }, use) => {
    const endings: (() => Promise<void>)[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL });
      const check = failOnPageErrors(context);
      endings.push(() => context.close().then(check));
      return new Player(await context.newPage());
    });
    for (const end of endings) await end();
  },
});

/** Has the device exchange its records now, and waits until it has nothing more to send. */
export async function catchUp({ page }: Player): Promise<void> {
  const answered = page.waitForResponse('**/me/sync');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await answered;
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
    .toEqual([]);
}

/** On the account's screen. */
export async function restore({ page }: Player, content: string): Promise<void> {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export function backupOf(games: GameRecord[]): string {
  const nothingElse = { imports: [], online: [], wins: [], documents: {} };
  return JSON.stringify({ kind: 'merels-backup', format: 1, games, ...nothingElse });
}
