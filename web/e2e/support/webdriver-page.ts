import { expect } from '@playwright/test';
import { By, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { menAfter } from './games.ts';

const TIMEOUT_MS = 60_000;

/** The app, as a player uses it in a browser that WebDriver drives. */
export class WebDriverPage {
  constructor(readonly driver: WebDriver) {}

  async open(address: string): Promise<void> {
    await this.driver.get(address);
    await expect.poll(() => this.count('[data-point]')).toBe(24);
    await expect.poll(() => this.count('#splash')).toBe(0);
  }

  find(locator: By): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(locator), TIMEOUT_MS);
  }

  /** Clicks the button or link that holds this text. */
  async press(name: string): Promise<void> {
    const named = `.//text()[normalize-space() = "${name}"]`;
    const control = await this.find(By.xpath(`(//button | //a)[${named}]`));
    // For a moment after a tap, the guard against double taps lets the next pass through.
    const takesTaps = (control: Element) => !control.closest('[data-settling]');
    await expect.poll(() => this.driver.executeScript(takesTaps, control)).toBe(true);
    await control.click();
  }

  async enter(move: string): Promise<void> {
    for (const point of move.split(/[-x]/)) {
      await (await this.find(By.css(`[data-point=${point}]`))).click();
    }
  }

  count(selector: string): Promise<number> {
    const script = (selector: string) => document.querySelectorAll(selector).length;
    return this.driver.executeScript(script, selector);
  }

  async expectText(selector: string, text: RegExp): Promise<void> {
    const script = (selector: string) => document.querySelector<HTMLElement>(selector)?.innerText;
    await expect.poll(() => this.driver.executeScript(script, selector)).toMatch(text);
  }

  async expectBoard(moves: string[]): Promise<void> {
    const script = () => {
      const men = (side: string) =>
        [...document.querySelectorAll<HTMLElement>(`[data-man=${side}]`)]
          .map((point) => point.dataset.point)
          .sort();
      return { white: men('white'), black: men('black') };
    };
    await expect.poll(() => this.driver.executeScript(script)).toEqual(menAfter(moves));
  }
}
