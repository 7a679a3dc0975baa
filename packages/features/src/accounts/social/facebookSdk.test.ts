/** @jest-environment jsdom */
import { createFacebookSdk } from './facebookSdk';

const settings = { appId: 'app', version: 'v25.0', sdkUrl: 'http://sdk.test/sdk.js' };
const settle = () => new Promise((done) => setTimeout(done));

test('a prepared SDK opens its window within the click, and one that failed to load is fetched again', async () => {
  const sdk = createFacebookSdk();
  sdk.prepare(settings);
  document.querySelector('script').dispatchEvent(new Event('error'));
  await settle();
  sdk.prepare(settings);
  sdk.prepare(settings);
  expect(document.querySelectorAll('script')).toHaveLength(2);
  const opened = [];
  Object.assign(window, { FB: { init() {}, login: (_done, options) => opened.push(options) } });
  window.fbAsyncInit();
  await settle();
  void sdk.logIn(settings);
  expect(opened).toEqual([{ scope: 'email' }]);
});
