// Analyses under a name, and finding things among the games.

import { cutOffApi, type Player } from './support/accounts.ts';
import { expectNoAxeViolation } from './support/axe.ts';
import { catchUp, test } from './support/devices.ts';
import { expect } from './support/fixtures.ts';
import { importFile, saved } from './support/study.ts';

const [NAME, COMMENT] = ['<b>Kreuzungen</b> "1"', 'Mühle? <i>(no)</i> 🙂'];

const variation = ({ page }: Player) => page.getByRole('group', { name: 'Variation' });
const comment = ({ page }: Player) => page.getByRole('textbox', { name: /^Your comment/ });
const rows = ({ main }: Player) => main.getByRole('listitem');

async function makeStudy(player: Player) {
  await player.open('./#/analysis');
  await player.enter('d2 d6');
  await player.button('Previous move').click();
  await player.enter('b4');
  await comment(player).fill(COMMENT);
  await player.button('Save as a study').click();
  await player.fill({ Name: NAME });
  await expect(player.button('Rename the study')).toBeVisible();
}

async function expectWhole(player: Player) {
  await variation(player).getByRole('button', { name: /b4/ }).click();
  await expect(comment(player)).toHaveValue(COMMENT);
  await expect(player.main.getByText(NAME)).toBeVisible();
}

test('a study is saved as it changes, and is whole in a link and in a file', async ({
  page,
  player,
  newDevice,
}) => {
  await makeStudy(player);
  // Saving leaves the board where it was, and so does a look at the editor.
  await expect(comment(player)).toHaveValue(COMMENT);
  await player.button('Set up').click();
  await expect.poll(() => player.men('black')).toEqual(['b4']);
  await player.button('Cancel').click();
  await expect(comment(player)).toHaveValue(COMMENT);
  await expect(player.button('Rename the study')).toBeVisible();
  await player.enter('f4');
  await expect
    .poll(() => player.stored('studies'))
    .toMatchObject([{ moves: ['d2', 'd6', 'b4', 'f4'] }]);
  await page.reload();
  await expectWhole(player);
  await expectNoAxeViolation(page, 'a study');
  await player.button('Share').click();
  const link = await player.field('Link with all variations and comments').inputValue();
  const { bytes } = await saved(page, 'Save as PGN');

  const friend = await newDevice();
  await friend.open(link);
  await expectWhole(friend);
  await friend.go('games');
  await importFile(friend.page, bytes);
  await friend.page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await friend.button('Analyse').click();
  await expectWhole(friend);
  await expect(variation(friend)).toContainText('f4');
  await friend.go('games');
  await expect(friend.main.getByText(NAME)).toBeVisible();

  await page.keyboard.press('Escape');
  await player.go('games');
  await importFile(page, bytes);
  await expect(page.getByRole('dialog')).toContainText(/already/);
  expect(await player.stored('imports')).toEqual([]);
});

test('a study that two devices changed apart becomes two, and a deletion reaches both', async ({
  server,
  player: phone,
  newDevice,
}) => {
  await server.addPlayer('Ann');
  await makeStudy(phone);
  await phone.signIn('Ann');
  await phone.button('Yes, that was me').click();
  await catchUp(phone);
  const tablet = await newDevice();
  await tablet.signIn('Ann');
  const both = [phone, tablet];
  for (const device of both) {
    await device.go('games');
    await rows(device).getByRole('link').click();
    await expectWhole(device);
  }

  const reconnect = await Promise.all(both.map(({ page }) => cutOffApi(page)));
  await Promise.all([phone.enter('a7'), tablet.enter('g1')]);
  const lastMoves = async (device: Player) =>
    (await device.stored('studies')).map(({ moves }) => (moves as string[]).at(-1)).sort();
  await expect.poll(() => Promise.all(both.map(lastMoves))).toEqual([['a7'], ['g1']]);
  await Promise.all(reconnect.map((restore) => restore()));
  for (const device of [phone, tablet, phone]) await catchUp(device);
  for (const device of both) await expect.poll(() => lastMoves(device)).toEqual(['a7', 'g1']);

  await phone.go('games');
  await phone.button('Delete this study').first().click();
  await phone.answer('Delete');
  await expect(rows(phone)).toHaveCount(1);
  for (const device of both) await catchUp(device);
  await expect.poll(() => lastMoves(tablet)).toEqual(await lastMoves(phone));
});

test('games are searched and sorted, and Back finds them so', async ({ page, player }) => {
  const names = ['Zoe', 'Jürgen', 'Ann', 'Jurgen B', 'Cem'];
  const moves = ['d2', 'd6', 'f4', 'b4', 'a7'];
  const games = names.map(
    (name, index) =>
      `[White "${name}"]\n[Date "2020.0${index + 1}.09"]\n\n1. ${moves.slice(0, index + 1).join(' ')} *`,
  );
  await player.go('games');
  await importFile(page, Buffer.from(games.join('\n\n')));
  await player.answer('Done');
  await expect(rows(player)).toHaveText([/Cem.*May 9, 2020/s, /Jurgen/, /Ann/, /Jürgen/, /Zoe/]);
  await page.getByRole('radio', { name: 'A–Z' }).check();
  await expect(rows(player)).toHaveText([/Ann/, /Cem/, /rgen/, /rgen/, /Zoe/]);
  await page.getByRole('radio', { name: 'Longest' }).check();
  await page.getByRole('searchbox').fill(' JURGEN ');
  await expect(rows(player)).toHaveText([/Jurgen B/, /Jürgen/]);
  await rows(player).getByRole('link').first().click();
  await player.button('Replay').waitFor();
  await page.goBack();
  await expect(rows(player)).toHaveText([/Jurgen B/, /Jürgen/]);
  await page.getByRole('searchbox').fill('nobody');
  await expect(player.main).toContainText('None of these matches.');
});
