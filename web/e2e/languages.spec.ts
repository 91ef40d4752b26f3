import fa from '../../content/messages/fa.json' with { type: 'json' };
import tr from '../../content/messages/tr.json' with { type: 'json' };
import pl from '../../content/messages/pl.json' with { type: 'json' };
import { expectNoAxeViolation } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('with a Persian browser', () => {
  test.use({ locale: 'fa-IR', viewport: { width: 360, height: 640 } });

  test('the page runs from right to left, and the board does not', async ({ page, play }) => {
    await play.open('./?play=easy');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    const x = async (point: string) => (await play.point(point).boundingBox())?.x ?? NaN;
    expect(await x('a7')).toBeLessThan(await x('g7'));
    await play.enter('d2');
    await expect(page.getByRole('heading', { name: fa.play.yourTurn })).toBeVisible();
    await expectNoAxeViolation(page, 'a game');
    await page.goto('./fa/rules/');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expectNoAxeViolation(page, 'the rules');
  });

  test('a wide header has its sections beside the name', async ({ page, play }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await play.open('./?play=easy');
    const first = await page.getByRole('banner').getByRole('link').first().boundingBox();
    expect(first?.x).toBeGreaterThan(900);
  });
});

test.describe('with a Turkish browser', () => {
  test.use({ locale: 'tr-TR', serviceWorkers: 'allow' });

  test('a chosen language is kept for offline, and the others are not fetched', async ({
    context,
    page,
    play,
  }) => {
    const kept = () =>
      page.evaluate(async () => {
        const [name = ''] = await caches.keys();
        const files = await (await caches.open(name)).keys();
        return files.flatMap(({ url }) => /\/(\w+)-later-/.exec(url)?.[1] ?? []).sort();
      });
    await play.open();
    await play.button(tr.settings.title).click();
    await expect(page.getByText(tr.settings.translated)).toBeVisible();
    await page.getByLabel(tr.choices.language).selectOption(pl.language.name);
    await expect.poll(kept).toEqual(expect.arrayContaining(['pl']));
    expect(await kept()).not.toContain('hi');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('./?offline#/learn');
    await expect(page.getByRole('heading', { name: pl.lessons.title, level: 1 })).toBeVisible();
  });
});
