import type { Page } from '@playwright/test';

/** The app's script is only asked for after the first paint, so a quiet network does not show that it has run. */
export async function waitForApp(page: Page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? {}).some((key) => key.startsWith('__reactFiber')),
  );
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}
