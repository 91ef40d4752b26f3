import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Runs every rule that axe enables by default, its best practices included. */
export async function expectNoAxeViolation(page: Page, where: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  expect.soft(violations, where).toEqual([]);
}
