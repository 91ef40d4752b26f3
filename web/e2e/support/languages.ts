import { expect, type Page } from '@playwright/test';
import { languages } from '../../build/catalogue.ts';

export const LANGUAGES = languages();
export const OTHER_LANGUAGES = LANGUAGES.filter((tag) => tag !== 'de');

/** Changes the browser's language as its settings do, with the screen staying as it is. */
export async function switchable(page: Page): Promise<(tag: string) => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  const { userAgent } = await devtools.send('Browser.getVersion');
  return async (tag) => {
    await devtools.send('Emulation.setUserAgentOverride', { userAgent, acceptLanguage: tag });
    await page.evaluate(() => dispatchEvent(new Event('languagechange')));
    await page.waitForFunction((tag) => document.documentElement.lang === tag, tag);
    expect(await page.evaluate(() => document.dir)).toBe(tag === 'fa' ? 'rtl' : 'ltr');
  };
}

/** Numbers in Latin digits, outside of moves, codes and what people have typed. */
export function untranslatedDigits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      const own = (textContent ?? '').replace(/\u2068.*\u2069|[a-z]+=?\d+/gi, '');
      const exempt = parentElement?.closest('[dir=ltr], [translate=no], [aria-live], bdi, svg');
      if (/\d/.test(own) && !exempt && parentElement?.checkVisibility())
        found.push(`“${textContent}” has Latin digits`);
    }
    return found;
  });
}
