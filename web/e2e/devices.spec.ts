// An account on several devices, and several people on one.

import type { Response } from '@playwright/test';
import { cutOffApi, PASSWORD, win, type Player } from './support/accounts.ts';
import { backupOf, catchUp, restore, test } from './support/devices.ts';
import { PUZZLE } from './support/exercises.ts';
import { expect } from './support/fixtures.ts';
import { BLOCKADE, PLACED, storedGame } from './support/games.ts';
import { accountOf } from './support/simulated-device.ts';

const FINISHED = storedGame({ moves: BLOCKADE, result: { winner: 'white', reason: 'blockade' } });

const rating = ({ page }: Player) => page.locator('dt:text-is("Your rating") + dd');
const rows = ({ main }: Player) => main.getByRole('listitem').filter({ hasNotText: 'Resume' });

const accountsStored = ({ page }: Player) =>
  page.evaluate(async () => {
    const databases = (await indexedDB.databases()).map(({ name = '' }) => name);
    const names = [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...databases];
    return [...new Set(names.flatMap((name) => name.split('@')[1] ?? []))];
  });

async function solvePuzzle(player: Player) {
  await player.go(`puzzles/${PUZZLE.id}`);
  await expect(player.page.getByRole('link', { name: `Puzzle ${PUZZLE.id}` })).toBeVisible();
  await player.enter(PUZZLE.move);
  await expect(player.status).toContainText('Solved!');
  return parseInt(await rating(player).innerText()).toString();
}

async function expectProgress(player: Player, puzzleRating: string, games: number) {
  await player.go('puzzles');
  await expect(rating(player)).toHaveText(puzzleRating);
  await player.go('games');
  await expect(
    games ? rows(player) : player.main.getByText('Every game that you finish'),
  ).toHaveCount(games || 1);
}

test('two devices that played offline lose nothing, and a game that went on in both becomes two', async ({
  server,
  player: phone,
  newDevice,
}) => {
  await server.addPlayer('Ann');
  await phone.signIn('Ann');
  await restore(phone, backupOf([FINISHED, storedGame({ id: 'open', moves: ['d2', 'd6'] })]));
  await expect(phone.page.getByText('Restored: 2 games.')).toBeVisible();
  await catchUp(phone);
  const tablet = await newDevice();
  await tablet.signIn('Ann');
  await expect(tablet.page.getByText('an unfinished game from another device')).toBeVisible();
  await expect(tablet.main).toContainText('Saved in your account');

  const reconnect = await Promise.all([cutOffApi(phone.page), cutOffApi(tablet.page)]);
  const puzzleRating = await solvePuzzle(phone);
  await tablet.go('games');
  await rows(tablet)
    .getByRole('button', { name: /^Delete/ })
    .click();
  await tablet.answer('Delete');
  await tablet.button('Settings').click();
  await tablet.page.getByRole('radio', { name: 'Dark' }).check();
  await tablet.page.keyboard.press('Escape');
  for (const [device, move] of [
    [phone, 'f4'],
    [tablet, 'b4'],
  ] as const) {
    await device.go('games');
    await device.page.getByRole('button', { name: /2 moves/ }).click();
    await device.expectBoard(['d2', 'd6']);
    await device.enter(move);
    await device.expectSaved(['d2', 'd6', move]);
  }
  await Promise.all(reconnect.map((back) => back()));
  for (const device of [phone, tablet, phone, tablet]) await catchUp(device);

  // Neither board jumps to the other's game.
  await phone.expectBoard(['d2', 'd6', 'f4']);
  await tablet.expectBoard(['d2', 'd6', 'b4']);
  for (const device of [phone, tablet]) {
    const games = (await device.stored('games')).map(({ moves }) => String(moves));
    expect(games.filter(Boolean).sort()).toEqual(['d2,d6,b4', 'd2,d6,f4']);
    await expect(device.page.locator('html')).toHaveAttribute('data-scheme', 'dark');
    await expectProgress(device, puzzleRating, 0);
  }

  // Unlike a stale copy, a file brings a deleted game back.
  await phone.go('account');
  await restore(phone, backupOf([FINISHED]));
  await expect(phone.page.getByText('Restored: 1 game.')).toBeVisible();
  await catchUp(phone);
  await catchUp(tablet);
  await expect(rows(tablet)).toHaveCount(1);

  await phone.page.request.delete('api/v1/me', { data: { password: PASSWORD } });
  await tablet.page.reload();
  await expect(tablet.page.getByText('Ann has been signed out.')).toBeVisible();
  await expectProgress(tablet, '800', 0);
  await tablet.go('account');
  await tablet.button('Clear from this device').click();
  await tablet.answer('Clear');
  await expect.poll(() => accountsStored(tablet)).toEqual([]);
});

test('each person at a device sees only their own, and nothing of the guest’s goes up unasked', async ({
  page,
  server,
  player,
}) => {
  const [ann, ben] = await Promise.all([server.addPlayer('Ann'), server.addPlayer('Ben')]);
  const exported = async (account = ann) => (await account.get('api/v1/me/export')).text();
  await player.finishAndSave(win(0));
  const puzzleRating = await solvePuzzle(player);
  await player.openAt({ id: 'open', moves: PLACED });
  await player.expectSaved(PLACED);

  await player.signIn('Ben');
  await player.button('No, someone else').click();
  await player.go('');
  await player.expectBoard([]);
  await expectProgress(player, '800', 0);
  await catchUp(player);
  expect(JSON.parse(await exported(ben)).records).toEqual([]);
  await player.signOut();
  await player.go('');
  await player.expectBoard(PLACED);

  await player.signIn('Ann');
  await expect(player.main).toContainText('2 games, 1 puzzle. Was that you?');
  await player.button('Yes, that was me').click();
  await player.go('');
  await player.expectBoard(PLACED);
  await expectProgress(player, puzzleRating, 1);
  await expect.poll(exported).toContain(`games/game-${win(0).seed.slice(-3)}`);
  // She has not said that the win is hers.
  expect(await exported()).not.toContain(win(0).seed);
  await player.signOut();
  await page.reload();
  await expectProgress(player, '800', 0);

  await player.signIn('Ann');
  await player.button('Delete account').click();
  await player.fill({ 'Current password': PASSWORD });
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect(await accountsStored(player)).toEqual([(await accountOf(ben)).id]);
});

test('a guest saves everything to a file, and restores it on another device', async ({
  player,
  newDevice,
}) => {
  await player.finishAndSave(win(0));
  await player.finishAndSave(win(1), 'an-account');
  const puzzleRating = await solvePuzzle(player);
  await player.go('account');
  const saved = await player.download('Save everything to a file keep it private');
  expect(saved).not.toContain(win(1).seed);

  const other = await newDevice();
  await other.go('account');
  for (const [content, answer] of [
    [saved.slice(0, -9), 'not a whole file'],
    [saved.replace('"format":1', '"format":2'), 'newer version'],
    [saved.replace('"imports":[]', '"imports":[1]'), '“imports” entry is damaged'],
    [saved, 'Restored: 1 game, 1 puzzle.'],
    [`\uFEFF${JSON.stringify(JSON.parse(saved), null, 2).replaceAll('\n', '\r\n')}`, 'Restored'],
  ] as const) {
    await restore(other, content);
    await expect(other.page.getByText(answer)).toBeVisible();
    await expect(other.page.locator('input[type=file]')).toHaveValue('');
  }
  await expect(other.main).toContainText('10 points are waiting');
  await expectProgress(other, puzzleRating, 1);
});

test('one move costs the same bytes with 100 games and with 1,000', async ({
  page,
  server,
  player,
}) => {
  await server.addPlayer('Ann');
  await player.signIn('Ann');
  const bytes: number[] = [];
  for (const count of [100, 1000]) {
    await player.go('account');
    const games = Array.from({ length: count - 1 }, (_, index) => ({
      ...FINISHED,
      id: `game-${index}`,
    }));
    await restore(player, backupOf(games));
    await expect(page.getByText(`Restored: ${count - 1} games.`)).toBeVisible();
    await player.openAt({ id: 'open', moves: count > 100 ? ['a1'] : ['d2'], revision: count });
    await player.expectSaved(count > 100 ? ['a1'] : ['d2']);
    await catchUp(player);
    await catchUp(player);
    const replies: Promise<number>[] = [];
    const note = (reply: Response) => {
      const sent = reply.request().postDataBuffer()?.length ?? 0;
      if (reply.request().postData()?.includes('"key"'))
        replies.push(reply.body().then(({ length }) => sent + length));
    };
    page.on('response', note);
    await player.enter('d6');
    await expect.poll(() => replies.length).toBeGreaterThan(0);
    await catchUp(player);
    page.off('response', note);
    bytes.push((await Promise.all(replies)).reduce((sum, size) => sum + size));
  }
  const [few = 0, many = 0] = bytes;
  console.log(`One move, up and down: ${few} bytes with 100 games, ${many} with 1,000`);
  expect(Math.abs(many / few - 1)).toBeLessThan(0.1);
  expect(many).toBeLessThan(2000);
});
