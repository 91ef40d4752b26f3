import { cutOffApi, PASSWORD, test, win } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';

const NEW_PASSWORD = 'zwölf Steine für die Zwickmühle';

test('a refused sign-up names the cause at its field, and keeps what was typed', async ({
  page,
  player,
  server,
}) => {
  await server.addPlayer('Ann');
  await player.go('account/sign-up');
  await expect(player.field('Name')).toHaveAttribute('autocomplete', 'username');
  await expect(player.field('Password')).toHaveAttribute('autocomplete', 'new-password');
  for (const [Name, Password, field, cause] of [
    ['', PASSWORD, 'Name', /fill this in/],
    ["<b>'=1+1", PASSWORD, 'Name', /only letters, digits/],
    ['aNN', PASSWORD, 'Name', /taken/],
    ['Ben', 'too short', 'Password', /^A password needs at least 15/],
    ['Ben', 'x'.repeat(257), 'Password', /at most 256/],
  ] as const) {
    await player.fill({ Name, Password });
    await expect(player.field(field)).toHaveAccessibleDescription(cause);
    await expect(player.field(field)).toBeFocused();
    await expect(player.field('Password')).toHaveValue(Password);
  }
  await cutOffApi(page);
  await player.fill({ Password: PASSWORD });
  await expect(player.main.getByRole('alert')).toContainText('cannot be reached');
});

test('recovery codes are shown once, can be saved, and each works once', async ({
  page,
  player,
}) => {
  const codes = await player.signUp('Ann');
  const [code = ''] = codes;
  expect((await player.download('Download')).trim().split('\n').slice(2)).toEqual(codes);
  await player.button('I have saved them').click();
  await player.main.getByRole('link', { name: /Your points and account/ }).click();
  await expect(player.button('Sign out')).toBeVisible();
  expect(
    (await page.content()) + JSON.stringify(await page.context().storageState()),
  ).not.toContain(code);

  const recover = async () => {
    await player.button('Sign out').click();
    await player.main.getByRole('link', { name: 'Sign in' }).click();
    await player.main.getByRole('link', { name: 'Forgot your password?' }).click();
    await player.fill({ 'Recovery code': code, Name: 'ann ', 'New password': NEW_PASSWORD });
  };
  await recover();
  await expect(player.button(`New recovery codes ${codes.length - 1} left`)).toBeVisible();
  await recover();
  await expect(player.field('Recovery code')).toHaveAccessibleDescription(/used already/);

  await player.signIn('Ann', NEW_PASSWORD);
  await page.getByRole('button', { name: 'New recovery codes' }).click();
  await player.fill({ 'Current password': NEW_PASSWORD });
  await expect(player.main.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(player.main.getByRole('listitem')).toHaveCount(codes.length);
  await expect(player.main).not.toContainText(code);
});

test('the password can be changed, and every device signed out', async ({
  page,
  player,
  server,
}) => {
  const elsewhere = await server.addPlayer('Ann');
  await player.signIn('Ann');
  await player.button('Change password').click();
  await player.fill({ 'Current password': 'not the password', 'New password': NEW_PASSWORD });
  await expect(player.field('Current password')).toHaveAccessibleDescription(/not your current/);
  await player.fill({ 'Current password': PASSWORD });
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  await expect(
    await elsewhere.post('api/v1/session', { data: { name: 'Ann', password: NEW_PASSWORD } }),
  ).toBeOK();

  await player.button('Sign out everywhere').click();
  await player.answer('Sign out');
  await player.main.getByRole('link', { name: 'Sign in' }).click();
  expect((await elsewhere.get('api/v1/me')).status()).toBe(401);
  await player.fill({ Name: 'Ann', Password: PASSWORD });
  await expect(player.field('Password')).toHaveAccessibleDescription(/do not match/);
});

test('a deleted account is gone, and its waiting wins go to nobody', async ({
  page,
  player,
  server,
}) => {
  await player.signUp('Ann');
  await page.route('**/api/v1/wins', (route) => route.abort());
  await player.finishAndSave(win(0));
  await player.go('account');
  await player.button('Delete account').click();
  await player.fill({ 'Current password': PASSWORD });
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect(await server.pointsOf('Ann')).toBeUndefined();
  await page.reload();
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('Your points');
  await expect(player.points).toHaveAccessibleName('Ranks, 0 points');
  await expect(player.main).not.toContainText('another account');
});

test('a session that has outlived the device’s storage is picked up', async ({ page, player }) => {
  await page.request.post('api/v1/accounts', { data: { name: 'Ann', password: PASSWORD } });
  await player.go('account');
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('Ann');
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('the server’s refusals are German too', async ({ player }) => {
    await player.go('account/sign-in');
    await player.fill({ Name: 'Niemand', Passwort: PASSWORD });
    await expect(player.main.getByRole('alert')).toHaveText(
      'Name und Passwort passen nicht zusammen.',
    );
  });
});
