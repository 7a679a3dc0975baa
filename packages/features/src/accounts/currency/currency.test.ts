import { DEFAULT_CURRENCY } from '@houselights/contracts/prices';
import { pageLeft } from '../../runtime/navigation';
import { signOutConfirmed, userChanged } from '../session';
import { createFakeBrowser, startTab, unreachable } from '../../testing';
import { countryPicked, CURRENCY_MAX_AGE_MS, currencyFeature } from './currency';

const CHANGE = 'PUT /api/user/changeCountry';
const LOCATION = 'GET /api/user/location';
const NOW = Date.UTC(2026, 5, 15, 18);
const money = (id) => ({ id, value: 2, symbol: id, name: id, lastSync: NOW });
const currencyOf = (tab) => tab.state(currencyFeature).place.currency.id;

let browser;
const open = (user?) => startTab([currencyFeature], { browser, user });
beforeEach(async () => {
  await startTab([]);
  browser = createFakeBrowser();
  browser.server.on(LOCATION, { country_code: 'JP', currency: money('JPY') });
  browser.server.on(CHANGE, ({ body }) => ({ ...body, currency: money('EUR') }));
  browser.server.on('GET /api/user/currency', { currency: money('GBP') });
});

test('a guest is located once, and their own choice outlasts a reload and a stale rate', async () => {
  const tab = await open();
  expect(currencyOf(tab)).toBe('JPY');
  await tab.send(countryPicked('FR'));
  await tab.advance(CURRENCY_MAX_AGE_MS);
  expect(currencyOf(await open())).toBe('EUR');
  expect(browser.server.calls(CHANGE)).toHaveLength(1);
  await tab.advance(1);
  expect((await open()).state(currencyFeature).place.country).toBe('FR');
  expect([browser.server.calls(CHANGE).length, browser.server.calls(LOCATION).length]).toEqual([
    2, 1,
  ]);
});

test('a slow location does not overrule a choice', async () => {
  browser.server.on(
    LOCATION,
    () =>
      new Promise((done) => setTimeout(done, 900, { country_code: 'JP', currency: money('JPY') })),
  );
  const tab = await open();
  await tab.send(countryPicked('FR'));
  await tab.advance(900);
  expect(currencyOf(tab)).toBe('EUR');
});

test('corrupt storage and no answer leave the United States, and a failed choice says so', async () => {
  browser.localArea.setItem(
    'houselights.currency',
    '{"country":"FR","userId":null,"currency":{"id":"€","value":1}}',
  );
  browser.server.on(LOCATION, unreachable);
  browser.server.on(CHANGE, unreachable);
  const tab = await open();
  await tab.send(countryPicked('FR'));
  expect(tab.state(currencyFeature).place).toMatchObject({
    country: 'US',
    currency: DEFAULT_CURRENCY,
  });
  expect(tab.toasts()).toEqual([expect.stringMatching(/cannot be reached/)]);
});

test('a user’s currency follows the account and not the picker, until logout resets it', async () => {
  const tab = await open({ country: 'GB' });
  await tab.send(countryPicked('FR'));
  expect([currencyOf(tab), browser.server.calls(CHANGE)]).toEqual(['GBP', []]);
  browser.server.on('GET /api/user/currency', { currency: money('CHF') });
  await tab.send(userChanged({ country: 'CH' }));
  expect(currencyOf(tab)).toBe('CHF');
  await tab.send(signOutConfirmed({}));
  expect([currencyOf(tab), browser.localArea.getItem('houselights.currency')]).toEqual([
    'USD',
    null,
  ]);
});

test('dollars that stood in for a missing rate give way on the next page', async () => {
  browser.server.on(LOCATION, { country_code: 'FR', currency: DEFAULT_CURRENCY });
  const tab = await open();
  expect(currencyOf(tab)).toBe('USD');
  await tab.send(pageLeft());
  await tab.send(pageLeft());
  expect([currencyOf(tab), browser.server.calls(CHANGE).length]).toEqual(['EUR', 1]);
});
