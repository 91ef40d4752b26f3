// Passkeys with Chromium's virtual authenticator, another device's code, and a suggested password.

import type { Page } from '@playwright/test';
import { expectNoAxeViolation } from './support/axe.ts';
import { test } from './support/devices.ts';
import { expect } from './support/fixtures.ts';

/** Resolves to the function that swaps it for an empty one. */
async function plugInAuthenticator(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  const able = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  const add = () =>
    browser.send('WebAuthn.addVirtualAuthenticator', {
      options: { protocol: 'ctap2', transport: 'internal', ...able },
    });
  let added = await add();
  return async () => {
    await browser.send('WebAuthn.removeVirtualAuthenticator', added);
    added = await add();
  };
}

test.describe('at a name', () => {
  test.use({ baseURL: ({ server }, use) => use(server.url.replace('127.0.0.1', 'localhost')) });

  test('a passkey signs up and in, is added and removed, and the last one stays', async ({
    page,
    player,
  }) => {
    const swapAuthenticator = await plugInAuthenticator(page);
    await player.go('account/sign-up');
    await expect(player.field('Password')).toHaveCount(0);
    await player.fill({ Name: 'Jürgen' });
    const heading = player.main.getByRole('heading', { level: 1 });
    await expect(heading).toHaveText('Jürgen');
    await player.signOut();

    await player.go('account/sign-in');
    const sent = page.waitForRequest('**/session/passkey');
    await player.button('Sign in with a passkey').click();
    await expect(heading).toHaveText('Jürgen');
    const repeated = await page.request.post('api/v1/session/passkey', {
      data: (await sent).postDataJSON(),
    });
    expect(await repeated.json()).toMatchObject({ code: 'stale-challenge' });

    await player.button('Passkeys 1').click();
    await expect(page.getByRole('dialog')).toContainText('This is your only way in.');
    const removers = page.getByRole('button', { name: /^Remove the passkey/ });
    await expect(removers).toHaveCount(0);
    await player.answer('Add a passkey');
    await player.answer('Add a passkey');
    await expect(page.getByRole('alert')).toHaveText(
      'This device has a passkey for your account already.',
    );
    await page.route('**/me/passkeys/challenge', async (route) => {
      await swapAuthenticator();
      await route.continue();
    });
    await player.answer('Add a passkey');
    await expect(removers).toHaveCount(2);
    await expectNoAxeViolation(page, 'the passkeys');
    await removers.first().click();
    await player.answer('Remove');
    await expect(page.getByRole('dialog')).toContainText('This is your only way in.');
    await player.answer('Close');

    await player.button('Delete account').click();
    await player.answer('Delete for good');
    await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  });

  test('what the authenticator has signed for another origin is refused', async ({
    page,
    player,
    server,
  }) => {
    await plugInAuthenticator(page);
    await player.go('account/sign-up');
    await player.fill({ Name: 'Ann' });
    await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('Ann');
    await player.signOut();
    // To the server, the page is then at another port of the same name.
    await page.route('**/session/passkey', async (route) => {
      const options = { data: route.request().postDataJSON(), headers: { host: 'localhost:1' } };
      await route.fulfill({
        response: await page.request.post(`${server.url}api/v1/session/passkey`, options),
      });
    });
    await player.go('account/sign-in');
    await player.button('Sign in with a passkey').click();
    await expect(page.getByRole('alert')).toContainText('That passkey was not accepted.');
  });
});

test('one device signs in another only once it has confirmed the number', async ({
  server,
  player: phone,
  newDevice,
}) => {
  await server.addPlayer('Ann');
  await phone.signIn('Ann');
  const tablet = await newDevice();
  for (const answer of ['No', 'Yes, sign it in']) {
    await phone.button('Sign in another device').click();
    const shown = phone.page.locator('[data-digits]');
    await tablet.go(`account/device/${await shown.innerText()}`);
    await tablet.button('Sign in').click();
    await expect(tablet.main).toContainText('Signing in as Ann');
    await tablet.page.reload();
    await tablet.button('Sign in').click();
    await expect(shown).toHaveText(await tablet.page.locator('[data-digits]').innerText());
    await expectNoAxeViolation(phone.page, 'the question');
    await phone.answer(answer);
    if (answer === 'No')
      await expect(tablet.page.getByText('the other device said no')).toBeVisible();
  }
  await expect(tablet.main.getByRole('heading', { level: 1 })).toHaveText('Ann');
});

test('the form warns of a guessable password and offers one, also behind the host’s link', async ({
  page,
  server,
  player,
}) => {
  await player.go('account/sign-up');
  await player.field('Name').fill('Maximilian');
  await player.field('Password').fill('maximilian123456');
  await expect(player.main).toContainText('easy to guess');
  await expectNoAxeViolation(page, 'a guessable password');

  await server.addPlayer('Jürgen');
  const link = server.run('accounts', 'reset-link', 'Jürgen', '--public-url', server.url).trim();
  await page.goto(link);
  await player.button('Suggest a password').click();
  const password = await player.field('New password').inputValue();
  expect(password).toMatch(/^([a-z]{3,5} ){4}\d\d$/);
  await player.button('Reset password').click();
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('Jürgen');
  await player.signOut();
  await player.signIn('Jürgen', password);

  await page.goto(link);
  await player.fill({ 'New password': password });
  await expect(page.getByRole('alert')).toContainText('This link is used up');
});
