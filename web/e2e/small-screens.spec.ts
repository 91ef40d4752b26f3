import type { Page } from '@playwright/test';
import de from '../../content/messages/de.json' with { type: 'json' };
import { PASSWORD, test, win } from './support/accounts.ts';
import { expectNoAxeViolation } from './support/axe.ts';
import { found, PUZZLES, solve, stepsOf } from './support/exercises.ts';
import { fitFaults, textZoom } from './support/fit.ts';
import { expect } from './support/fixtures.ts';
import { QUIET_DRAW, TWO_MEN } from './support/games.ts';
import { gameBetween, test as online } from './support/online.ts';
import { OTHER_LANGUAGES, switchable, untranslatedDigits } from './support/languages.ts';
import { linkTo, MUST_BLOCK } from './support/study.ts';

const SIZES = [
  [320, 568],
  [360, 560],

  [568, 320],
  [640, 280],
] as const;

/**
 * Checks the screen at each size, with text at 100% and 200%, and then in every other language.
 * `MERELS_SCREENSHOTS` names a folder for pictures, and with `MERELS_AXE` set, axe checks each language.
 */
async function checker(page: Page) {
  const [setZoom, speak] = [await textZoom(page), await switchable(page)];
  const folder = process.env.MERELS_SCREENSHOTS;
  return async (state: string) => {
    const faults = [];
    for (const zoom of [2, 1]) {
      await setZoom(zoom);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        const where = `${width}x${height}@${zoom}`;
        faults.push(...(await fitFaults(page)).map((fault) => `${where}: ${fault}`));
        if (folder) await page.screenshot({ path: `${folder}/${state} ${where}.png` });
      }
      expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
        `${16 * zoom}px`,
      );
    }
    await page.setViewportSize({ width: 360, height: 640 });
    for (const tag of [...OTHER_LANGUAGES, 'de']) {
      await speak(tag);
      const found = [
        ...(await fitFaults(page, { scrolling: tag === 'fa' })),
        ...(tag === 'fa' ? await untranslatedDigits(page) : []),
      ];
      faults.push(...found.map((fault) => `${tag}: ${fault}`));
      if (folder) await page.screenshot({ path: `${folder}/${tag}/${state}.png` });
      if (process.env.MERELS_AXE) await expectNoAxeViolation(page, `${tag}: ${state}`);
    }
    expect.soft(faults, state).toEqual([]);
  };
}

const heading = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name }).first()).toBeAttached();
const unfold = (page: Page) =>
  page.locator('details').evaluateAll((all) => all.forEach((one) => one.setAttribute('open', '')));

test.describe('in any language, nothing is cut, covered or out of reach', () => {
  test.use({ locale: 'de-DE', hasTouch: true, viewport: { width: 360, height: 640 } });

  test('while playing', async ({ page, player }) => {
    const check = await checker(page);
    await page.route('**/master-*.bin', (route) => route.fulfill({ status: 503 }));
    await player.resume({ moves: QUIET_DRAW.slice(0, -2) });
    await player.enter('d7 g1');
    await check('a refusal and the draw count');
    await player.tool(de.play.draw, de.play.more);
    await check('an offer of a draw');
    await page.keyboard.press('Escape');
    await player.tool(de.play.moves, de.play.more);
    await check('the strip of moves');

    await player.open('./?play=master');
    await unfold(page);
    await check('the start');
    await player.enter('d2');
    await expect(player.button(de.play.tryAgain)).toBeVisible();
    await check('Master without its data');
    for (const opener of [de.play.more, de.settings.title, de.app.menu, de.play.resign]) {
      await player.tool(opener, de.play.more);
      await expect(page.locator('dialog[open]')).toBeVisible();
      await check(opener);
      await page.keyboard.press('Escape');
    }

    const { seed, moves } = win(0);
    await player.openAt({ id: 'won', opponent: 'easy', seed, moves: moves.slice(0, -1) });
    await player.button(de.play.undo).click();
    await check('an undo that costs the points');
    await page.keyboard.press('Escape');
    await player.enter(moves.slice(-1));
    await expect(player.button(de.play.rematch)).toBeAttached();
    await check('a win');
    await player.button(de.play.share).click();
    await heading(page, de.study.share);
    await check('sharing a win');
    await page.keyboard.press('Escape');

    await player.go('ladder');
    await heading(page, de.app.screens.ladder);
    await check('the opponents');
    await player.go('new');
    await player.button(de.sameScreen.title).click();
    await page.getByRole('textbox').first().fill('Maximiliane');
    await page.getByRole('radio', { name: de.clock.kinds.minutes }).check();
    await check('the terms for two players');
    await player.answer(de.newGame.start);
    await player.enter('d2 d6');
    await check('two players with a clock');
  });

  test('in another game', async ({ page, player }) => {
    const check = await checker(page);
    await player.resume({ format: 2, rules: 'twelve,double=2', opponent: 'easy', ranked: false });
    await check('twelve men in hand');
    await page.getByRole('button', { name: /^Regeln: / }).click();
    await heading(page, de.game.names.twelve);
    await check('the rules in force');
    await page.keyboard.press('Escape');
    await player.button(de.play.newGame).click();
    await player.main.getByRole('button', { name: new RegExp(`^${de.variants.rules} `) }).click();
    await unfold(page);
    await check('the choice of rules');
    await player.go('help/games/morabaraba');
    await heading(page, de.game.names.morabaraba);
    await check('the help for a game');
  });

  test('at a club night, and with another device', async ({ page, player }) => {
    const check = await checker(page);
    const post = async (route: string, data = {}) =>
      (await page.request.post(`api/v1/${route}`, { data })).json();
    await post('accounts', { name: 'Lehrerin', password: PASSWORD });
    const { id } = await post('tournaments', {
      name: 'Mühleturnier der 7b',
      system: 'swiss',
      rounds: 3,
      over_the_board: true,
    });
    for (const name of ['Maximiliane Müller-Lüdenscheidt', 'Bo', 'Cem'])
      await post(`tournaments/${id}/players`, { name });
    await post(`tournaments/${id}/rounds`);
    await player.go(`tournaments/${id}`);
    await expect(player.button(de.tournaments.organiser.options)).toBeAttached();
    await check('a round');
    await player.go('account');
    await player.button(de.deviceLink.offer).click();
    await expect(page.locator('[data-digits]')).toBeVisible();
    await check('a code for another device');
  });

  test('while learning', async ({ page, player }) => {
    const check = await checker(page);
    await player.go('learn');
    await heading(page, de.lessons.title);
    await check('the lessons');
    await player.open('./#/learn/blocking');
    await player.expectBoard([], found(stepsOf('blocking')[0]).position);
    await check('a lesson');
    await player.enter('a7');
    await heading(page, de.exercises.missed);
    await check('a missed step');

    const puzzle = found(PUZZLES.find(({ goal }) => goal === 'mill 2'));
    await player.go(`puzzles/${puzzle.id}`);
    await solve(player, puzzle);
    await unfold(page);
    await check('a solved puzzle');
    await player.go('openings');
    await player.main.getByRole('link').first().click();
    await player.button(de.play.nextMove).click();
    await heading(page, 'Antworten');
    await check('an opening');
    await player.go('endgames/hold-3v4');
    await heading(page, de.endgames.hold.task);
    await check('an endgame drill');
    await player.go('help');
    await heading(page, de.help.sections.legend);
    await unfold(page);
    await check('the help');
    await player.go('nowhere');
    await check('an unknown page');
  });

  test('while studying', async ({ page, player }) => {
    const check = await checker(page);
    await player.openAt({ opponent: 'expert', moves: TWO_MEN });
    await player.go('games');
    await player.button(de.library.import).click();
    await page.getByRole('textbox').fill('1. d2 d2');
    await player.answer(de.library.import);
    await expect(page.getByText('besetzten Punkt')).toBeVisible();
    await check('a refused import');
    await player.answer(de.app.close);
    await check('the games');
    await page
      .getByRole('button', { name: /löschen/i })
      .first()
      .click();
    await check('a deletion');
    await page.keyboard.press('Escape');

    await page.goto(linkTo('review', ['a1-b4', 'c3-g7xb4'], MUST_BLOCK));
    await expect(player.log).toContainText(de.review.finished);
    await check('a review');
    for (const button of [de.review.firstStop, de.review.showBetter]) {
      await player.button(button).click();
      await check(button);
    }
    await player.button(de.review.backToGame).click();
    for (const opener of [de.study.share, de.study.playOn]) {
      await player.button(opener).click();
      await check(opener);
      await page.keyboard.press('Escape');
    }

    await page.goto(linkTo('analysis', ['a1-g7'], MUST_BLOCK));
    await expect(page.locator('[data-outlook]').first()).toBeVisible();
    await unfold(page);
    await check('an analysis');
    await player.button(de.analysis.setUp).click();
    await player.button(de.analysis.clear).click();
    await check('the editor');
  });

  test('with an account', async ({ page, player, server }) => {
    const check = await checker(page);
    await server.addPlayer('W'.repeat(32), win(2));
    for (const { seed, moves } of [win(0), win(1)]) {
      await player.openAt({ id: seed, opponent: 'easy', seed, moves });
      await player.expectSaved(moves);
    }
    for (const [address, title] of [
      ['account', de.wins.title],
      ['account/sign-in', de.account.signIn],
      ['account/recover', de.account.recover],
      ['account/sign-up', de.account.signUp],
    ] as const) {
      await player.go(address);
      await heading(page, title);
      await check(title);
    }
    await player.fill({ Name: 'Müllerin', Passwort: PASSWORD });
    await heading(page, de.account.codesTitle);
    await check('the recovery codes');
    await page.setViewportSize({ width: 320, height: 568 });
    const lines = await page
      .locator('code')
      .evaluateAll((all) => all.map((code) => code.getClientRects().length));
    expect(new Set(lines)).toEqual(new Set([1]));

    await player.button(de.account.codesSaved).click();
    await expect(player.ownRow).toContainText('20');
    await check('the ranks');
    await player.ownRow.getByRole('link').click();
    await heading(page, de.ranks.best);
    await unfold(page);
    await check('a profile');
    await player.go('account');
    await heading(page, de.account.manage);
    await check('the account');
    for (const name of [de.account.changePassword, de.account.newCodes, de.account.deleteAccount]) {
      await page.getByRole('button', { name }).click();
      await check(name);
      await page.keyboard.press('Escape');
    }
  });

  test('with a guest’s wins, and signed out from afar', async ({ page, player, server }) => {
    const check = await checker(page);
    const elsewhere = await server.addPlayer('W'.repeat(32));
    for (const { seed, moves } of [win(0), win(1)]) {
      await player.openAt({ id: seed, opponent: 'easy', seed, moves });
      await player.expectSaved(moves);
    }
    await player.go('account/sign-in');
    await player.fill({ Name: 'W'.repeat(32), Passwort: PASSWORD });
    await expect(page.getByRole('checkbox')).toHaveCount(2);
    await check('wins to claim');
    await elsewhere.delete('api/v1/sessions');
    await page.reload();
    await expect(player.button(de.wins.stayGuest)).toBeAttached();
    await check('a lapsed session');
  });
});

online(
  'online, in any language, nothing is cut, covered or out of reach',
  async ({ phone, script }) => {
    const [ann, ben] = [await phone({ locale: 'de-DE' }), await (await script()).signUp('Ben')];
    const { page } = ann;
    const check = await checker(page);
    const terms = { clock: { seconds: 900, increment: 10 } };
    await ann.go(`online/${(await ben.post('games', { ...terms, listed: true })).id}`);
    await expect(ann.button(de.online.invite.join)).toBeVisible();
    await check('an invitation');

    const id = await gameBetween(await ann.api.signUp('Ann'), ben, ['d2', 'd6'], terms);
    await ann.openGame(id);
    await ben.post(`games/${id}/offers`, { offer: 'takeback', action: 'make' });
    await expect(ann.button(de.online.yes)).toBeVisible();
    await unfold(page);
    await check('a take-back is asked for');
    await ann.button(de.online.actions.say).click();
    await check('the phrases');

    await ann.go('new');
    await heading(page, de.online.lobby.open);
    await check('the lobby');
    await page.getByRole('button', { name: /^3 min/ }).click();
    await check('a search');
    await ann.button(de.online.lobby.options).click();
    await page.getByRole('radio', { name: de.clock.kinds.minutes }).check();
    await check('the options');
    await ann.answer(de.online.invite.create);
    await expect(ann.button(de.online.invite.cancel)).toBeAttached();
    await check('waiting for a friend');

    await ben.post(`games/${id}/resign`);
    await ben.post(`games/${id}/offers`, { offer: 'rematch', action: 'make' });
    await ann.go(`online/${id}`);
    await expect(ann.button(de.online.actions.accept)).toBeAttached();
    await check('a rematch is offered');
  },
);

test.describe('on a short phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 560 } });

  test('a newcomer sees the goal, the board and the controls, and How to play comes into view', async ({
    page,
    player,
  }) => {
    await player.open();
    for (const part of [
      page.getByText('Take seven to win'),
      player.point('g1'),
      player.button('New game'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await page.getByText('How to play').tap();
    await expect(page.getByRole('link', { name: 'Full rules and tips' })).toBeInViewport();
  });

  test('choosing a theme or a step brings the board back into view', async ({ page, player }) => {
    await player.open('./#/puzzles');
    await page.getByText('Practise a theme').tap();
    await page.getByRole('link', { name: 'Flying' }).tap();
    await expect(page.getByRole('heading', { name: 'Flying' })).toBeInViewport({ ratio: 1 });
    await player.go('learn/mills');
    await page.getByRole('button', { name: /^4\./ }).tap();
    await expect(player.status).toBeInViewport({ ratio: 1 });
  });
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('the header of a tablet keeps to one row', async ({ page, player }) => {
    await player.open();
    for (const width of [900, 1024, 1280]) {
      await page.setViewportSize({ width, height: 768 });
      expect((await page.getByRole('banner').boundingBox())?.height, `${width}`).toBeLessThan(70);
      expect(await fitFaults(page)).toEqual([]);
    }
  });
});

test('on a laptop a review’s moves are in view', async ({ page, player }) => {
  await page.goto(linkTo('review', TWO_MEN));
  await expect(player.log).toContainText('The review is complete.');
  await expect(page.getByRole('button', { name: /^1\. f4 (Best|Good) move/ })).toBeInViewport({
    ratio: 1,
  });
});

test('in the dark, a small black man has a rim that is lighter than its card', async ({
  page,
  player,
}) => {
  const settings = JSON.stringify({ format: 1, pieces: 'white-black', scheme: 'dark' });
  await page.addInitScript((text) => localStorage.setItem('merels.settings', text), settings);
  await player.open();
  const man = page.getByRole('region', { name: 'Black' }).locator('.man').last();
  await expect(man).toHaveCSS('box-shadow', /rgb\(188, 175, 155\) 0px 0px 0px 1px/);
});
