import type { JSHandle, Page } from '@playwright/test';

export async function slowDown(page: Page, rate: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** The milliseconds from each frame to the next, from now on. */
export const watchFrames = (page: Page): Promise<JSHandle<number[]>> =>
  page.evaluateHandle(() => {
    const gaps: number[] = [];
    const watch = (last: number) =>
      requestAnimationFrame((now) => {
        gaps.push(now - last);
        watch(now);
      });
    requestAnimationFrame(watch);
    return gaps;
  });

export function summarise(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0);
  return `${sorted.length} times: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`;
}
