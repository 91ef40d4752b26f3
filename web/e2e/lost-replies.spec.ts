// What the account's screens say and keep when an answer never comes, or is not the server's.

import type { Page } from '@playwright/test';
import { PASSWORD, test, win } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';

const NEW_PASSWORD = 'a swinging mill takes them all';

/** The server gets the next such request, and the device gets nothing, not even a cookie. */
async function loseReply(page: Page, path: string): Promise<void> {
  await page.route(
    `**/api/v1/${path}`,
    async (route) => {
      const request = route.request();
      const cookie = (await page.context().cookies())
        .map(({ name, value }) => `${name}=${value}`)
        .join('; ');
      const headers = { 'content-type': 'application/json', cookie };
      await fetch(request.url(), { method: request.method(), headers, body: request.postData() });
      await route.abort();
    },
    { times: 1 },
  );
}

test('after a reload on the recovery codes, the account says that it has none saved', async ({
  page,
  player,
}) => {
  const codes = await player.signUp('Ann');
  await page.reload();
  await expect(player.button('New recovery codes not saved')).toBeVisible();
  await player.button('Make new codes').click();
  await player.fill({ 'Current password': PASSWORD });
  await player.button('I have saved them').click();
  await expect(player.button(`New recovery codes ${codes.length} left`)).toBeVisible();
});

test('codes asked for offline replace none, and those that a busy server was asked for may have', async ({
  context,
  page,
  player,
  server,
}) => {
  await server.addPlayer('Ann');
  await player.signIn('Ann');
  const row = page.getByRole('button', { name: 'New recovery codes' });
  const ask = async () => {
    await row.click();
    await player.fill({ 'Current password': PASSWORD });
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
    await page.keyboard.press('Escape');
  };
  await expect(row).toContainText('left');
  await context.setOffline(true);
  await ask();
  await expect(row).toContainText('left');
  await context.setOffline(false);
  const json = { code: 'busy', status: 503, title: 'Busy', detail: 'busy' };
  await page.route('**/recovery-codes', (route) => route.fulfill({ status: 503, json }));
  await ask();
  await expect(row).toContainText('not saved');
});

test('a sign-up whose reply was lost is finished by trying again', async ({ page, player }) => {
  await player.go('account/sign-up');
  await loseReply(page, 'accounts');
  await player.fill({ Name: 'Ann', Password: PASSWORD });
  await expect(player.main.getByRole('alert')).toContainText('cannot be reached');
  await page.keyboard.press('Enter');
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText(
    'Save your recovery codes',
  );
});

test('so is a change of password', async ({ page, player }) => {
  await player.signUp('Ann');
  await player.button('I have saved them').click();
  await player.go('account');
  await player.button('Change password').click();
  await loseReply(page, 'me/password');
  await player.fill({ 'Current password': PASSWORD, 'New password': NEW_PASSWORD });
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
});

test('so is a deletion', async ({ page, player }) => {
  await player.signUp('Ann');
  await player.button('I have saved them').click();
  await player.go('account');
  await player.button('Delete account').click();
  await loseReply(page, 'me');
  await player.fill({ 'Current password': PASSWORD });
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expect(player.main).not.toContainText('You have been signed out');
});

test('so is a reset, whose form keeps the name that was typed', async ({ page, player }) => {
  const [code = ''] = await player.signUp('Ann');
  await player.button('I have saved them').click();
  await player.go('account');
  await player.button('Sign out').click();
  await player.main.getByRole('link', { name: 'Sign in' }).click();
  await player.field('Name').fill('Ann');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(player.field('Recovery code')).toBeVisible();
  await expect(player.field('Name')).toHaveValue('Ann');
  await loseReply(page, 'recovery');
  await player.fill({ 'Recovery code': code, 'New password': NEW_PASSWORD });
  await expect(player.main.getByRole('alert')).toContainText('cannot be reached');
  await page.keyboard.press('Enter');
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('Ann');
});

test('signing out everywhere with a session that has ended says that it did not', async ({
  page,
  player,
  server,
}) => {
  const elsewhere = await server.addPlayer('Ann');
  await player.signIn('Ann');
  await player.button('Sign out everywhere').click();
  await page.context().clearCookies();
  await player.answer('Sign out');
  await expect(page.getByRole('alert')).toContainText('Your other devices are still signed in');
  await expect(await elsewhere.get('api/v1/me')).toBeOK();
});

test('Ranks tells a list’s age on a hanging connection and behind a login page', async ({
  page,
  player,
  server,
}) => {
  await server.addPlayer('Ann', win(0));
  await player.go('ranks');
  await expect(page.getByRole('rowheader', { name: 'Ann' })).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 3.5 * 3_600_000);
  await page.route('**/api/**', () => undefined);
  await page.reload();
  await expect(player.status).toContainText('Updating… This list was loaded 3 hours ago.');

  await page.route('**/api/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Log in</h1>' }),
  );
  await page.reload();
  await expect(player.status).toContainText('cannot be updated just now');
  await page.getByRole('radio', { name: 'This week' }).check();
  await expect(player.status).toContainText('cannot be reached');
  await expect(player.main).not.toContainText('no server');
});
