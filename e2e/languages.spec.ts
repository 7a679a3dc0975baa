import type { Page } from '@playwright/test';
import { randomInt } from 'node:crypto';
import { logIn, logInAsNewUser, mailedLink, PASSWORD } from './support/accounts';
import { demoItem } from './support/catalogue';
import { waitForApp } from './support/hydration';
import { readLanguage, readPage, usersContent } from './support/language';
import { expect, test } from './support/test';

/** It never sells out, and no other spec sits in its chat. */
const SHOW = 'Loud on Purpose';
/** With the title that the demo's operator gave a shelf. */
const NAMES = ['Houselights', 'GLOW', 'The crew’s picks'];
const FANS = [
  { lang: 'de', dir: 'ltr', locale: 'de-AT', width: 1280, greeting: 'Grüße aus Wien' },
  { lang: 'ar', dir: 'rtl', locale: 'ar-EG', width: 360, greeting: 'تحياتي من القاهرة' },
];

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

for (const { lang, dir, locale, width, greeting } of FANS) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale, timezoneId: 'Africa/Cairo', viewport: { width, height: 740 } });

    test('a new fan signs up, buys a ticket, reads the receipt and chats, and meets no English', async ({
      page,
      request,
    }) => {
      const { say, pattern, englishIn } = readLanguage(lang);
      const show = await demoItem(request, 'programs', ({ title }) => title === SHOW);
      const userName = `fan${randomInt(1e9, 1e10)}`;
      const email = `${userName}@example.test`;
      const fetched = new Set<string>();
      page.on('request', (call) => {
        const { pathname, searchParams } = new URL(call.url());
        if (pathname === '/api/words') fetched.add(searchParams.get('lang'));
      });

      // Other tests publish and withdraw meanwhile, so it is read before a page and again in doubt.
      const content = [...NAMES, ...FANS.map((fan) => fan.greeting)];
      const readContent = async () => content.push(...(await usersContent(request)));

      async function expectNoEnglishIn(texts: string[], place: string) {
        if (englishIn(texts, content).length > 0) await readContent();
        expect.soft(englishIn(texts, content), `English in ${place}`).toEqual([]);
      }
      async function expectTranslated(place: string, html?: string) {
        if (!html) await expect(page.getByRole('status', { name: say('Loading') })).toHaveCount(0);
        const { texts, ...root } = await readPage(page, html);
        expect(root, place).toEqual({ lang, dir });
        await expectNoEnglishIn(texts, place);
      }
      async function open(path: string) {
        await readContent();
        await expectTranslated(`the HTML of ${path}`, await (await page.goto(path)).text());
        await waitForApp(page);
      }

      await open('/');
      await expectTranslated('the home page');
      await open(`/program/${show._id}`);
      await expectTranslated('the show');
      await page.locator(`#tickets a[href^="/program/${show._id}/purchase"]`).click();
      await expect(field(page, say('Email or user name'))).toBeVisible();
      await expectTranslated('the login');

      await page.locator('a[href^="/signup"]').click();
      await button(page, say('Create account')).click();
      await expect(field(page, say('Email'))).toHaveAttribute('aria-invalid', 'true');
      await expectTranslated('the empty form');
      await field(page, say('User name')).fill('sam_encore');
      await field(page, say('Email')).fill(email);
      await field(page, say('Month')).selectOption('04');
      await field(page, say('Day')).fill('9');
      await field(page, say('Year')).fill('1990');
      await page.getByRole('radio', { name: say('Female'), exact: true }).check();
      await field(page, say('Password')).fill(PASSWORD);
      await field(page, say('Confirm password')).fill(PASSWORD);
      await page.getByRole('checkbox').check();
      await button(page, say('Create account')).click();
      await expect(page.getByText(say('This user name is taken.'))).toBeVisible();
      await expectTranslated('the refused form');
      await field(page, say('User name')).fill(userName);
      await button(page, say('Create account')).click();
      await expect(page).toHaveURL('/login/user-welcome-page/');
      const inbox = await page.locator('a[href*="inbox"]').first().getAttribute('href');
      await expectTranslated('the welcome');

      await open(await mailedLink(request, email, /^\/login\//));
      await expect(page).toHaveURL(({ pathname }) => pathname === `/program/${show._id}/purchase`);
      const pay = page.locator('main').getByRole('button', { name: pattern('Pay {amount}') });
      await expect(pay).toBeEnabled();
      await expectTranslated('the checkout');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await pay.click();
      await expect(button(page, say('Pay now'))).toBeVisible();
      await expectTranslated('the confirmation');
      await button(page, say('Pay now')).click();
      await expect(page.getByRole('heading', { name: say('You’re in') })).toBeVisible();
      await expectTranslated('the thanks');

      const mails = async () =>
        (await (await request.get('/api/dev/inbox', { params: { to: email } })).json()).data;
      const receipt = pattern('Your receipt: {title}');
      await expect
        .poll(mails)
        .toContainEqual(expect.objectContaining({ subject: expect.stringMatching(receipt) }));
      for (const { subject, text, html } of await mails()) {
        await expectNoEnglishIn([subject, ...text.split('\n')], `the text of “${subject}”`);
        await expectTranslated(`the mail “${subject}”`, html);
      }
      await open(inbox);
      await expect(page.getByText(receipt)).toBeVisible();
      await expectTranslated('the inbox');

      await open(`/program/${show._id}/play`);
      await page.getByRole('textbox', { name: say('Message') }).fill(greeting);
      await button(page, say('Send')).click();
      await expect(page.getByRole('log', { name: say('Messages') })).toContainText(userName);
      await expect(page.getByText(greeting).last()).toBeVisible();
      await expectTranslated('the chat');

      expect([...fetched]).toEqual([lang]);
    });
  });
}

test('the search for English finds it on an English page', async ({ page, request }) => {
  const show = await demoItem(request, 'programs', ({ title }) => title === SHOW);
  const html = await (await request.get(`/program/${show._id}`)).text();
  const { texts } = await readPage(page, html);
  const content = [...NAMES, ...(await usersContent(request))];
  for (const { lang } of FANS) {
    const { englishIn } = readLanguage(lang);
    expect(englishIn(texts, content)).toContain('Skip to content');
    const planted = ['Pay 180 GLOW', `Back to ${SHOW}`, 'Jan 6, 2027', '8:00 PM'];
    expect(englishIn([...planted, SHOW], content)).toEqual(planted);
  }
});

test.describe('the language picker', () => {
  test.use({ locale: 'de-DE' });

  test('beats the browser, outlasts a reload and follows the account', async ({
    page,
    context,
    newContext,
  }) => {
    const [german, arabic] = [readLanguage('de'), readLanguage('ar')];
    const picker = (where: Page, { pattern }) => button(where, pattern('Language: {name}'));
    const { email } = await logInAsNewUser(context);
    await page.goto('/terms');
    await picker(page, german).click();
    await page.getByRole('menuitem', { name: 'العربية' }).click();
    await expect(picker(page, arabic)).toBeVisible();
    expect(await readPage(page, await (await page.reload()).text())).toMatchObject({ lang: 'ar' });

    const elsewhere = await (await newContext()).newPage();
    await logIn(elsewhere.context(), email);
    await elsewhere.goto('/terms');
    await expect(picker(elsewhere, arabic)).toBeVisible();
  });
});
