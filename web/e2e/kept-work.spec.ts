// What a player has made, typed or reached is still there afterwards.

import { Player, test as withServer, win } from './support/accounts.ts';
import { found, PUZZLES } from './support/exercises.ts';
import { expect, test } from './support/fixtures.ts';
import { easyAnswer, TWO_MEN } from './support/games.ts';
import { PlayPage } from './support/play-page.ts';
import { expectReviewed, heading, importFile, linkTo, MUST_BLOCK, saved } from './support/study.ts';

const variations = (play: PlayPage) => play.page.getByRole('group', { name: 'Variation' });

async function analyseWithVariations(play: PlayPage): Promise<void> {
  await play.open('./#/analysis');
  for (const move of ['d2 d6', 'b4', 'f4']) {
    await play.enter(move);
    await play.button('Previous move').click();
  }
  await expect(variations(play)).toHaveCount(2);
}

test('an analysis outlives a set-up, another game and the tab', async ({ context, page, play }) => {
  await analyseWithVariations(play);
  const later = new PlayPage(await context.newPage());
  await later.open('./#/analysis');
  await expect(variations(later)).toHaveCount(2);
  await later.page.close();

  await play.button('Set up').click();
  await page.getByRole('textbox').fill(MUST_BLOCK);
  await play.button('Analyse').click();
  await play.expectBoard([], MUST_BLOCK);
  await play.open(linkTo('analysis', TWO_MEN.slice(0, 3)));
  await play.expectBoard(TWO_MEN.slice(0, 3));
  await page.getByText('Earlier analyses').click();
  await expect(page.getByRole('button', { name: /^\d moves/ })).toHaveText([/0 moves/, /4 moves/]);
  await page.getByRole('button', { name: /^4 moves/ }).click();
  await expect(variations(play)).toHaveCount(2);
});

test('two tabs on one analysis lose nothing of each other’s', async ({ context, page, play }) => {
  const link = linkTo('analysis', ['d2', 'd6']);
  await play.open(link);
  await play.expectBoard(['d2', 'd6']);
  const other = new PlayPage(await context.newPage());
  await other.open(link);
  await other.enter('b4 f4');
  await other.expectBoard(['d2', 'd6', 'b4', 'f4']);
  await other.page.close();

  await play.button('Previous move').click();
  await play.enter('a7');
  await page.getByText('Earlier analyses').click();
  await page.getByRole('button', { name: /^4 moves/ }).click();
  await play.expectBoard(['d2', 'd6', 'b4', 'f4']);
});

test('a saved analysis of a later release stays, and costs no other', async ({ page, play }) => {
  const later = { format: 3, origin: 'later', rules: 'hexagon' };
  await page.goto('./icon.svg');
  await page.evaluate(
    (text) => localStorage.setItem('merels.analyses', text),
    JSON.stringify({ format: 1, analyses: [later] }),
  );
  await analyseWithVariations(play);
  const stored = await page.evaluate(() => localStorage.getItem('merels.analyses'));
  expect(JSON.parse(stored ?? '').analyses).toEqual([
    expect.objectContaining({ format: 1 }),
    later,
  ]);
});

test('Back leaves the editor for the analysis, and loses neither', async ({ page, play }) => {
  await analyseWithVariations(play);
  await play.button('Set up').click();
  await page.getByRole('textbox').fill(MUST_BLOCK);
  await page.goBack();
  await expect(variations(play)).toHaveCount(2);
  await play.button('Previous move').click();
  await play.button('Set up').click();
  await play.button('Cancel').click();
  await play.button('Next move').click();
  await play.button('Set up').click();
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue(MUST_BLOCK);
});

test('a shared analysis opens as one, with all its variations', async ({ browser, page, play }) => {
  await analyseWithVariations(play);
  await play.button('Share').click();
  const link = await page.getByRole('textbox').first().inputValue();
  const friend = new PlayPage(await browser.newPage());
  await friend.open(link);
  await expect(variations(friend)).toHaveText([/b4/, /f4/]);
  await friend.page.goto(link.slice(0, -3));
  await expect(friend.page.getByRole('main')).toContainText('damaged or cut short');
  await friend.page.close();
});

test('on another device, an exported game is still a loss to Normal by resignation', async ({
  baseURL,
  browser,
  page,
  play,
}) => {
  await play.resume({
    opponent: 'normal',
    moves: ['d2', 'd6'],
    result: { winner: 'black', reason: 'resignation' },
  });
  await page.goto('./#/games');
  await expect(page.getByText('Lost to Normal')).toBeVisible();
  const { bytes } = await saved(page, 'Export all');
  // The first release's file did not say how the game ended.
  await importFile(page, Buffer.from(String(bytes).replace(/\[Termination .*\n/, '')));
  await expect(page.getByRole('dialog')).toContainText('1 game was here already.');

  const other = new PlayPage(await browser.newPage({ baseURL }));
  await other.page.goto('./#/games');
  await importFile(other.page, bytes);
  await other.answer('Done');
  await expect(other.page.getByRole('row', { name: /Normal/ })).toContainText(
    '0 won, 0 drawn, 1 lost',
  );
  await other.page.getByRole('link', { name: /Lost to Normal/ }).click();
  await expect(other.status).toContainText('Blue resigned.');
  await other.page.close();
});

test('a puzzle that was hinted at stays until it is finished', async ({ page, play }) => {
  await play.open('./#/puzzles');
  const link = page.getByRole('link', { name: /^Puzzle \w{6}$/ });
  const name = await link.innerText();
  await play.button('Hint').click();
  await page.reload();
  await expect(link).toHaveText(name);
  await page.getByRole('link', { name: 'Help' }).click();
  await page.goBack();
  await play.expectBoard([], found(PUZZLES.find(({ id }) => name.endsWith(id))).position);
  await play.button('Solution').click();
  await play.button('Next puzzle').click();
  await expect(link).not.toHaveText(name);
});

test('pasted moves survive a selection dragged out of the dialog, and its closing', async ({
  page,
  play,
}) => {
  await page.goto('./#/games');
  await play.button('Import').click();
  const box = page.getByRole('textbox');
  await box.fill('1. d2 d6');
  await box.hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await expect(box).toBeVisible();
  await page.mouse.click(5, 700);
  await expect(box).toBeHidden();
  await play.button('Import').click();
  await expect(box).toHaveValue('1. d2 d6');
});

test('Back to a review finds its move and its verdicts', async ({ page, play }) => {
  await page.goto(linkTo('review', TWO_MEN));
  await expectReviewed(page);
  await page.getByRole('slider').fill('7');
  await play.button('Analyse').click();
  await expect(page.getByRole('region', { name: 'Best lines' })).toBeVisible();
  const judged = await page.evaluateHandle(() => {
    const jobs: string[] = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, message) {
      if (message.job.name === 'judge') jobs.push(message.job.args[1]);
      postMessage.call(this, message);
    };
    return jobs;
  });
  await page.goBack();
  await expect(heading(page, /^4\. f2×g4 · /)).toBeVisible();
  expect(await judged.jsonValue()).toEqual([]);
});

withServer(
  'Back to Ranks finds its page and its place, and no address leaks to the API',
  async ({ page, player, server }) => {
    for (const [index, name] of ['Ann', 'Ben', 'Cy'].entries())
      await server.addPlayer(name, win(index));
    await page.route('**/api/v1/leaderboard?period=*', (route) =>
      route.continue({ url: `${route.request().url()}&limit=2` }),
    );
    const profiles: string[] = [];
    page.on('request', (request) => profiles.push(...(request.url().match(/players\/.*/) ?? [])));
    await page.setViewportSize({ width: 360, height: 380 });
    await player.go('ranks');
    await player.button('Show more').click();
    const last = page.getByRole('rowheader').nth(2).getByRole('link');
    await last.click();
    await expect(page.getByText('Shortest wins')).toBeVisible();
    await page.goBack();
    await expect(last).toBeInViewport({ ratio: 0.9 });

    await page.goForward();
    await expect(page.getByText('Shortest wins')).toBeVisible();
    await page.goto(linkTo('review', ['d2']));
    await expect(heading(page, 'No result')).toBeVisible();
    expect(new Set(profiles).size).toBe(1);
  },
);

test('a guest is told when the browser may clear their points and games', async ({ page }) => {
  await page.addInitScript(() => {
    const promised = async () => localStorage.getItem('promised') !== null;
    Object.assign(navigator.storage, { persist: promised, persisted: promised });
  });
  const player = new Player(page);
  await player.finishAndSave(win(0));
  const caution = page.getByText('Safari does so after seven days');
  for (const screen of ['ranks', 'games']) {
    await player.go(screen);
    await expect(page).toHaveTitle(new RegExp(screen, 'i'));
    await expect(caution).toBeVisible();
  }
  await page.evaluate(() => localStorage.setItem('promised', ''));
  await page.reload();
  await expect(page.getByText('Won against Easy')).toBeVisible();
  await expect(caution).toBeHidden();
});

test('a deletion that a reload overtakes is finished, and another tab does not undo it', async ({
  context,
  page,
  play,
}) => {
  await play.resume({
    opponent: 'easy',
    moves: ['d2', easyAnswer(['d2'])],
    result: { winner: 'black', reason: 'resignation' },
  });
  await expect.poll(() => play.stored('games')).toHaveLength(1);
  const second = new PlayPage(await context.newPage());
  await second.open();
  await page.goto('./#/games');
  await play.button('Delete this game').click();
  // A transaction that never ends holds up every later one, until the page is gone.
  await page.evaluate(
    () =>
      new Promise((holding) => {
        const opening = indexedDB.open('merels');
        opening.onsuccess = () => {
          const store = opening.result.transaction('games', 'readwrite').objectStore('games');
          const hold = () => (store.count().onsuccess = hold);
          holding(void hold());
        };
      }),
  );
  await play.answer('Delete');
  await page.reload();
  await expect(heading(page, 'No games yet')).toBeVisible();
  await second.expectBoard([]);
});
