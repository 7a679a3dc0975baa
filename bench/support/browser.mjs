import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/setup/programs.mjs';

export const openBrowser = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--mute-audio'] });

/** A page with an empty cache, in a desktop window. With a token, its user is signed in. */
export async function openPage(browser, site, token) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  if (token) {
    const { sub } = JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
    await context.addCookies([
      { name: 'houselights_session', value: `token=${token}`, url: site.url },
    ]);
    await context.addInitScript((id) => {
      if (location.protocol === 'http:')
        localStorage.setItem('houselights.interestsAsked', JSON.stringify([id]));
    }, sub);
  }
  return context.newPage();
}
