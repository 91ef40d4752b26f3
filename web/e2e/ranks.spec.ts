import { cutOffApi, PASSWORD, Player, test, win } from './support/accounts.ts';
import { expectNoAxeViolation } from './support/axe.ts';
import { expect, test as anyHost } from './support/fixtures.ts';
import { staticHost } from './support/hosts.ts';

const PHONE = { width: 360, height: 640 };

test('ties share a rank, pages follow on, and one’s own row stays in view', async ({
  page,
  player,
  server,
}) => {
  const long = 'W'.repeat(32);
  await server.addPlayer('طاحونة', win(0), win(1));
  await server.addPlayer(long, win(2), win(3));
  await server.addPlayer('山田', win(4));
  await server.addPlayer('Ann');
  await page.route('**/api/v1/leaderboard?period=*', (route) =>
    route.continue({ url: `${route.request().url()}&limit=2` }),
  );
  await page.setViewportSize({ width: 360, height: 340 });
  await player.signIn('Ann');
  await player.points.click();

  const ranks = page.getByRole('table', { name: 'All time' }).locator('td:first-child');
  await expect(ranks).toHaveText(['1 shared', '1 shared', '–no rank yet']);
  await expect(player.ownRow).toBeInViewport({ ratio: 0.95 });
  await player.button('Show more').click();
  await expect(ranks).toHaveText(['1 shared', '1 shared', '3', '–no rank yet']);
  await expect(page.getByRole('link', { name: '山田' })).toBeFocused();
  await expect(player.button('Show more')).toBeHidden();
  expect(await player.main.evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  await page.getByRole('radio', { name: 'This week' }).check();
  await expect(page.getByRole('table', { name: 'This week' })).toContainText(long);
  await page.getByRole('link', { name: 'طاحونة' }).click();
  await expect(player.main.getByRole('heading', { level: 1 })).toHaveText('طاحونة');
});

test('a profile charts the points and replays the shortest win', async ({
  page,
  player,
  server,
}) => {
  await server.addPlayer('Ann', win(0), win(1));
  const shortest = Math.min(win(0).moves.length, win(1).moves.length);
  await player.go('player/ann');
  await expect(page.getByRole('img', { name: /Points over time: 20 points/ })).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('row').last().getByRole('cell').last()).toHaveText('20');
  await expect(player.moveList).toHaveCount(shortest);
  await expect(player.status).toContainText(/Amber (has only two men|is blocked)/);

  await player.button('Replay').click();
  await expect(player.status).toContainText('places on');
  await player.moveList.nth(1).getByRole('button').click();
  await expect(player.status).toContainText('Amber places on');
  await expect(player.button('Replay')).toBeVisible();

  for (const name of ['Nobody', '%3Cb%3E', '%E0%A4', '..', '']) {
    await page.goto('about:blank');
    await player.go(`player/${name}`);
    await expect(player.main.getByRole('heading')).toHaveText('There is no such player');
  }
});

test('offline, Ranks shows the last list and its age', async ({ page, player, server }) => {
  await server.addPlayer('Ann', win(0));
  await player.signIn('Ann');
  await player.points.click();
  await expect(player.ownRow).toContainText('Ann');
  const reconnect = await cutOffApi(page);
  await page.clock.setSystemTime(Date.now() + 3.5 * 3_600_000);
  await page.reload();
  await expect(player.status).toContainText('loaded 3 hours ago');
  await expect(player.ownRow).toContainText('Ann');

  await player.signOut();
  await player.points.click();
  await expect(page.getByRole('rowheader', { name: 'Ann' })).toBeVisible();
  await expect(player.ownRow).toHaveCount(0);
  await page.getByRole('radio', { name: 'This week' }).check();
  await expect(player.status).toContainText('cannot be reached');
  await reconnect();
  await expect(page.getByRole('table', { name: 'This week' })).toContainText('Ann');
});

anyHost('a host without an API says that points stay on the device', async ({ browser }) => {
  const host = await staticHost();
  const page = await browser.newPage({ baseURL: host.url });
  const player = new Player(page);
  await player.finishAndSave(win(0));
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
  for (const address of ['ranks', 'account/sign-up']) {
    await player.go(address);
    await expect(player.main).toContainText('Your points stay on this device');
    await expect(player.main.getByRole('row', { name: /^Easy/ }).getByRole('cell')).toHaveText([
      '1',
      '10',
    ]);
    await expect(player.main.getByText('Create account')).toHaveCount(0);
  }
  await page.close();
  await host.stop();
});

for (const pieces of ['blue-amber', 'white-black']) {
  for (const scheme of ['light', 'dark']) {
    test(`axe finds nothing on the account screens: ${pieces}, ${scheme}`, async ({
      page,
      player,
      server,
    }) => {
      await page.addInitScript(
        (settings) => localStorage.setItem('merels.settings', settings),
        JSON.stringify({ format: 1, pieces, scheme }),
      );
      await server.addPlayer('Ben', win(0));
      await page.setViewportSize(PHONE);
      await player.finishAndSave(win(1));
      await expectNoAxeViolation(page, 'a waiting win');

      await player.go('account/sign-up');
      await player.fill({ Name: 'Ben', Password: PASSWORD });
      await expect(player.main.getByRole('alert')).toBeVisible();
      await expectNoAxeViolation(page, 'a refused sign-up');
      await player.signUp('Ann');
      await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
      await expectNoAxeViolation(page, 'recovery codes');
      await player.button('I have saved them').click();
      await expect(player.ownRow).toBeVisible();
      await expectNoAxeViolation(page, 'Ranks');
      await page.setViewportSize({ width: 1280, height: 800 });
      await expectNoAxeViolation(page, 'Ranks, wide');

      await player.ownRow.getByRole('link').click();
      await page.getByText('Show as a table').click();
      await expectNoAxeViolation(page, 'a profile');

      await player.finishAndSave(win(0));
      await expect(player.status).toContainText('refused');
      await cutOffApi(page);
      await player.finishAndSave(win(2));
      await player.go('account');
      await expect(player.button('Try now')).toBeVisible();
      await expectNoAxeViolation(page, 'wins that are counted, refused and waiting');
      await player.button('Delete account').click();
      await expectNoAxeViolation(page, 'deleting the account');
    });
  }
}
