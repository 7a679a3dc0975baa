import { test as base, expect, type BrowserContext } from '@playwright/test';

/** The browser reports every refused call as an error, also those that a test brings about. */
const REFUSED_CALL = /^Failed to load resource: the server responded with a status of 4\d\d/;

/** Collects uncaught errors, console errors and hydration warnings from every page of a context. */
function watchConsole(context: BrowserContext, faults: string[]) {
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on('console', (message) => {
    const text = message.text();
    // As HLS has it, a blocking reload answers 503 when a busy machine is late with a segment.
    if (text.includes('status of 503') && message.location().url.includes('_HLS_msn=')) return;
    if (/hydrat/i.test(text) || (message.type() === 'error' && !REFUSED_CALL.test(text))) {
      faults.push(`${message.page()?.url()}: ${text}`);
    }
  });
}

/** Every test fails on a fault in the console. One that expects some empties `faults`. */
export const test = base.extend<{ faults: string[]; newContext: () => Promise<BrowserContext> }>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watchConsole(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Another person's browser. */
  newContext: async ({ browser, faults }, use) => {
    const opened: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      watchConsole(context, faults);
      opened.push(context);
      return context;
    });
    await Promise.all(opened.map((context) => context.close()));
  },
});

export { expect };
