import type { Page } from '@playwright/test';

/** Sets the browser's text size, as its settings do: 2 is 200%. */
export async function textZoom(page: Page): Promise<(zoom: number) => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  return async (zoom) => {
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 16 * zoom } });
  };
}

/**
 * Text that is cut off, spills or overlaps. With `scrolling`, which takes most of the time, also text that
 * stays covered and controls that stay out of reach.
 */
export function fitFaults(page: Page, { scrolling = true } = {}): Promise<string[]> {
  return page.evaluate(async (scrolling) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    // The guard against double taps keeps a new control out of reach for a moment.
    while (document.querySelector('[data-settling]')) await new Promise(requestAnimationFrame);
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const faults = new Set<string>();
    const style = getComputedStyle;
    const chain = (from: Element | null): Element[] =>
      from ? [from, ...chain(from.parentElement)] : [];
    const holders = (element: Element) =>
      chain(element).filter((holder) => scope.contains(holder) && holder !== document.body);
    const isShown = (element: Element) =>
      element.checkVisibility() &&
      // The engine's line of play, and a person's name on their card, are meant to trail off.
      !element.closest('svg, [inert], button > .line, .name [translate=no]') &&
      holders(element).every((holder) => style(holder).clipPath === 'none');
    const report = (element: Element, fault: string) =>
      faults.add(`“${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}” ${fault}`);

    const texts: { element: Element; range: Range }[] = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const range = document.createRange();
      range.selectNodeContents(node);
      const element = node.parentElement;
      if (element && node.textContent?.trim() && isShown(element)) texts.push({ element, range });
    }
    const controls = [...scope.querySelectorAll('a, button, input, summary, textarea')].filter(
      isShown,
    );

    /** A line's box is taller than its letters. */
    const inked = ({ x, y, width, height }: DOMRect) =>
      new DOMRect(x + 1, y + height * 0.25, width - 2, height * 0.5);
    const AXES = [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ] as const;

    function checkContained(element: Element, rect: DOMRect) {
      for (const [overflow, start, end] of AXES) {
        const within = (box: DOMRect) => rect[start] >= box[start] - 1 && rect[end] <= box[end] + 1;
        const all = holders(element);
        const scroller = all.findIndex((holder) => style(holder)[overflow] === 'auto');
        for (const holder of scroller < 0 ? all : all.slice(0, scroller)) {
          const bounded =
            style(holder)[overflow] !== 'visible' || holder.matches('.card, button, .button');
          if (bounded && !within(holder.getBoundingClientRect()))
            report(element, 'is cut off or spills');
        }
        const screen = new DOMRect(0, 0, innerWidth, innerHeight);
        if (scroller < 0 && !within(screen)) report(element, 'is off the screen');
      }
    }

    const lines = texts.flatMap(({ element, range }) => {
      // Whatever scrolls or floats apart from the rest may lie over it for a while.
      const layer = holders(element).find((holder) => {
        const { position, overflowX, overflowY } = style(holder);
        return /sticky|fixed/.test(position) || [overflowX, overflowY].includes('auto');
      });
      return [...range.getClientRects()].map((rect) => ({ element, layer, rect: inked(rect) }));
    });
    for (const [index, { element, layer, rect }] of lines.entries()) {
      if (rect.width <= 0) continue;
      checkContained(element, rect);
      const overlapped = lines
        .slice(0, index)
        .some(
          (other) =>
            other.layer === layer &&
            other.rect.width > 0 &&
            AXES.every(
              ([, start, end]) => other.rect[start] < rect[end] && rect[start] < other.rect[end],
            ),
        );
      if (overlapped) report(element, 'overlaps other text');
    }
    for (const control of controls) checkContained(control, inked(control.getBoundingClientRect()));

    if (!scrolling) return [...faults];

    const scrolled = [scope, ...scope.querySelectorAll('*')]
      .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
      .map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
    const canBeSeen = (
      element: Element,
      rect: () => DOMRect | undefined,
      clear: (hit: Element) => boolean,
    ) =>
      (['nearest', 'center', 'start', 'end'] as const).some((block) => {
        element.scrollIntoView({ block, inline: block });
        const { x = 0, y = 0, width = 0, height = 0 } = rect() ?? {};
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return hit !== null && clear(hit);
      });
    for (const control of controls) {
      const reached = canBeSeen(
        control,
        () => control.getClientRects()[0],
        (hit) => control.contains(hit),
      );
      if (!reached) report(control, 'is out of reach');
    }
    for (const { element, range } of texts) {
      const seeThrough = (hit: Element) =>
        chain(hit).every(
          (over) => over.contains(element) || style(over).backgroundColor === 'rgba(0, 0, 0, 0)',
        );
      if (!canBeSeen(element, () => range.getClientRects()[0], seeThrough))
        report(element, 'is covered');
    }
    for (const { box, left, top } of scrolled) box.scrollTo(left, top);
    return [...faults];
  }, scrolling);
}
