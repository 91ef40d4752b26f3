// Whose a win is, when accounts come and go on one device.

import { PASSWORD, test, win } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';
import { accountOf } from './support/simulated-device.ts';

for (const [how, route, data] of [
  ['deleted', 'api/v1/me', { password: PASSWORD }],
  ['signed out', 'api/v1/sessions', undefined],
] as const) {
  test(`once the account is ${how} elsewhere, a new win is a guest’s`, async ({
    page,
    player,
    server,
  }) => {
    const elsewhere = await server.addPlayer('Ann');
    await player.signIn('Ann');
    const { id } = await (await elsewhere.get('api/v1/me')).json();
    await expect(await elsewhere.delete(route, { data })).toBeOK();
    await page.reload();
    await expect(player.main).toContainText('You have been signed out');
    await player.finishAndSave(win(0));
    // Even in a game that the account had begun.
    await player.finishAndSave(win(1), id);
    expect((await player.stored('wins')).map(({ owner }) => owner)).toEqual([undefined, undefined]);
    await expect(player.main).toContainText('The points wait here until you have an account.');
    await player.signUp('Ben');
    await expect.poll(() => server.pointsOf('Ben')).toBe(20);
  });
}

test('an account chooses among the guests’ wins, and is not asked again', async ({
  page,
  player,
  server,
}) => {
  await Promise.all([server.addPlayer('Ann'), server.addPlayer('Ben')]);
  for (const index of [0, 1, 2]) await player.finishAndSave(win(index));
  await player.signIn('Ann');
  const offered = page.getByRole('checkbox');
  await expect(offered).toHaveCount(3);
  await offered.first().uncheck();
  await player.button('Yes, add to my account').click();
  await expect(player.points).toHaveAccessibleName('Ranks, 20 points');
  await page.reload();
  await expect(player.button('Show the guests’ wins again')).toBeVisible();
  await expect(offered).toHaveCount(0);

  await player.signOut();
  await player.signIn('Ben');
  await expect(offered).toHaveCount(1);
  await player.button('No, not mine').click();
  await player.button('Show the guests’ wins again').click();
  await player.button('Yes, add to my account').click();
  await expect.poll(() => server.pointsOf('Ben')).toBe(10);
});

test('a game that an account began with the first release stays that account’s', async ({
  player,
  server,
}) => {
  const [ann] = await Promise.all([server.addPlayer('Ann'), server.addPlayer('Ben')]);
  const { seed, moves } = win(0);
  await player.openAt({
    opponent: 'easy',
    seed,
    moves: moves.slice(0, -1),
    owner: (await accountOf(ann)).id,
  });
  await expect(player.main).toContainText('a win goes to the account that began this game');
  await player.enter(moves.slice(-1));
  await expect(player.main).toContainText('The points wait for the account that began this game.');
  await player.expectSaved(moves);

  await player.signIn('Ben');
  await expect(player.main).toContainText('Saved in your account');
  await expect(player.button('Yes, that was me')).toHaveCount(0);
  await player.signOut();
  await player.signIn('Ann');
  await expect(player.main).toContainText('1 game. Was that you?');
  await expect(player.points).toHaveAccessibleName('Ranks, 10 points');
  expect([await server.pointsOf('Ann'), await server.pointsOf('Ben')]).toEqual([10, 0]);
});
