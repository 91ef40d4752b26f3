import type { Page } from '@playwright/test';
import { cutOffApi, PASSWORD, Player, test, win } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';
import { winAgainstEasy } from './support/games.ts';

test.describe('on a phone', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a guest wins offline, reconnects, signs up and is on the leaderboard', async ({
    context,
    page,
    player,
  }) => {
    const { seed, moves } = winAgainstEasy();
    await player.resume({ opponent: 'easy', seed });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    for (let ply = 0; ply < moves.length; ply += 2) {
      await player.expectBoard(moves.slice(0, ply));
      await player.enter(moves.slice(ply, ply + 1), 'touch');
    }
    await expect(player.status).toContainText(/\+10 points\s*waiting/);
    await expect(player.points).toHaveAccessibleName('Ranks, 10 points waiting');

    await context.setOffline(false);
    await player.points.tap();
    await page.getByRole('link', { name: 'Create account' }).tap();
    await expect(page.getByRole('checkbox', { name: /add its 10 points/ })).toBeChecked();
    await player.fill({ Name: 'Müllerin', Password: PASSWORD });
    await player.button('I have saved them').tap();
    await expect(player.ownRow).toHaveText(/^\s*1\s*Müllerin.*Easy 1.*10\s*$/s);
    await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
    await player.go('');
    await expect(player.status).toContainText(/\+10 points\s*counted/);
  });
});

test('two people share a device, and each win goes to its own', async ({
  page,
  player,
  server,
}) => {
  await server.addPlayer('Ben');
  await player.finishAndSave(win(0));
  await player.go('account/sign-up');
  await page.getByRole('checkbox', { name: /^Win against/ }).uncheck();
  await player.signUp('Ann');

  const reconnect = await cutOffApi(page);
  await player.finishAndSave(win(1));
  await expect(player.points).toHaveAccessibleName('Ranks, 0 +10 waiting points');
  await player.go('account');
  await player.button('Sign out').click();
  await player.answer('Sign out');
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points waiting');
  await reconnect();
  await expect.poll(async () => (await page.request.get('api/v1/me')).status()).toBe(401);

  await player.signIn('Ben');
  await expect(player.main).toContainText('One win on this device belongs to another account');
  await player.finishAndSave(win(2));
  await expect(player.status).toContainText('counted');
  expect([await server.pointsOf('Ann'), await server.pointsOf('Ben')]).toEqual([0, 10]);

  // The guest's win is Ben's only once he says so.
  await player.go('account');
  await player.button('Yes, add to my account').click();
  await expect(player.points).toHaveAccessibleName('Ranks, 20 points');
  await expect(player.main).toBeFocused();
  await player.signOut();
  await player.signIn('Ann');
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
  expect([await server.pointsOf('Ann'), await server.pointsOf('Ben')]).toEqual([10, 20]);
});

test('a win stays put when the cookie has become another account’s', async ({
  page,
  player,
  server,
}) => {
  await player.signUp('Ann');
  const reconnect = await cutOffApi(page);
  await player.finishAndSave(win(0));
  await page.request.post('api/v1/accounts', { data: { name: 'Ben', password: PASSWORD } });
  // The page cannot find out whose cookie it is before it sends the win.
  await page.route('**/api/v1/me', (route) => route.abort());
  const answer = page.waitForResponse('**/api/v1/wins');
  await reconnect();
  expect((await answer).status()).toBe(403);
  expect(await server.pointsOf('Ben')).toBe(0);
  expect((await player.stored('wins')).map(({ verdict }) => verdict)).toEqual([undefined]);
});

test('a win whose receipt is lost is sent again and counts once, in both tabs', async ({
  context,
  player,
  server,
}) => {
  await player.signUp('Ann');
  const second = new Player(await context.newPage());
  await second.open();
  await context.route(
    '**/api/v1/wins',
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' });
    },
    { times: 1 },
  );
  await player.finish(win(0));
  await expect(player.status).toContainText('counted');
  await expect(second.points).toHaveAccessibleName('Ranks, 10 points');
  expect(await server.pointsOf('Ann')).toBe(10);
});

test('wins wait through a lapsed session', async ({ page, player, server }) => {
  const elsewhere = await server.addPlayer('Ann');
  await player.signIn('Ann');
  const reconnect = await cutOffApi(page);
  await elsewhere.delete('api/v1/sessions');
  await player.finishAndSave(win(0));
  await reconnect();
  await player.go('account');
  await expect(player.main).toContainText('You have been signed out');
  await player.signIn('Ann');
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
});

test('a refused win says why', async ({ page, player, server }) => {
  await server.addPlayer('Ben', win(0));
  await player.signUp('Ann');
  await player.finishAndSave({ ...win(1), seed: 'ffffffffffffffff' });
  await expect(
    page.getByText(/not counted.*the computer would not have made move \d+/),
  ).toBeVisible();
  await player.finishAndSave(win(0));
  await expect(player.status).toContainText(/0 points\s*refused/);
  await player.status.getByRole('link').click();
  await expect(player.main.getByRole('listitem')).toContainText([
    'This game has scored for another account',
    'the computer would not have made move',
  ]);
  await expect(player.points).toHaveAccessibleName('Ranks, 0 points');
});

test('a win counts even where storage is refused', async ({ page, player, server }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('refused', 'SecurityError');
        },
      });
    }
  });
  await player.finish(win(0));
  await player.signUp('Ann');
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
  expect(await server.pointsOf('Ann')).toBe(10);
});

test('a damaged win is named, and costs no other', async ({ page, player }) => {
  await player.finishAndSave(win(0));
  await page.evaluate(
    () =>
      new Promise((written) => {
        const opening = indexedDB.open('merels');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('wins', 'readwrite');
          transaction.objectStore('wins').put({ format: 1, seed: 'damaged', level: 'easiest' });
          transaction.oncomplete = () => written(opening.result.close());
        };
      }),
  );
  await player.go('account');
  await page.reload();
  await expect(player.main).toContainText(/One win is left out.*“level” entry is damaged/s);
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points waiting');
});

/** How often the page reads a whole store. An outbox with nothing due must come to rest. */
function readsInFrames(page: Page, frames: number): Promise<number> {
  return page.evaluate(async (frames) => {
    const { getAll } = IDBObjectStore.prototype;
    let reads = 0;
    IDBObjectStore.prototype.getAll = function (...query) {
      reads++;
      return getAll.apply(this, query);
    };
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return reads;
  }, frames);
}

test.describe('past the weekly cap', () => {
  test.use({ weeklyCap: 1 });

  test('a win waits, says why, and its seed is in no download or page', async ({
    page,
    player,
  }) => {
    await player.signUp('Ann');
    await player.finishAndSave(win(0));
    await player.finishAndSave(win(1));
    await player.go('account');
    await page.reload();
    await expect(player.main).toContainText(/10 points are waiting.*from Monday/s);
    await expect(player.points).toHaveAccessibleName('Ranks, 10 +10 waiting points');
    expect(await readsInFrames(page, 60)).toBeLessThan(5);

    const data = await player.download('Download your data');
    expect(JSON.parse(data)).toMatchObject({ account: { name: 'Ann' }, wins: [win(0)] });
    expect(data + (await page.content())).not.toContain(win(1).seed);
  });
});
