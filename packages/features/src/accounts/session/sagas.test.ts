import { expect, test } from '@jest/globals';
import { navigated } from '../../runtime/navigation';
import { defineFeature } from '../../runtime/store';
import { createFakeBrowser, startTab, testUser, unreachable } from '../../testing';
import { beginSession, sessionFeature, signOutConfirmed, userChanged } from '.';
import { signOutAsked } from './slice';

const SIGN_OUT = 'POST /api/auth/sign-out';
const stored = (tab) => JSON.parse(tab.browser.localArea.getItem('houselights.user'));

test('a login stores the user and the access token, never the refresh token, and reaches other tabs', async () => {
  const other = await startTab([]);
  const { id, ...fields } = testUser();
  const login = { ...fields, _id: id, accessToken: 'access', refreshToken: 'refresh-secret' };
  const logsIn = defineFeature({
    slice: { name: 'logsIn', reducer: () => null, getInitialState: () => null },
    saga: () => beginSession(login, true),
  });
  const tab = await startTab([logsIn], { browser: other.browser });
  expect(stored(tab)).toEqual(testUser());
  expect(tab.browser.jar.read()).toEqual({
    accessToken: 'access',
    remember: true,
    refreshedAtMs: 0,
  });
  expect(other.user()).toEqual(testUser());
});

test('a reload shows the stored user even when the server cannot be reached', async () => {
  const before = await startTab([], { user: {} });
  await before.send(userChanged({ fullName: 'Li Wei' }));
  before.server.on('GET /api/user/me', unreachable);
  expect((await startTab([], { browser: before.browser })).user().fullName).toBe('Li Wei');
});

test('a corrupt stored user is fetched again', async () => {
  const browser = createFakeBrowser();
  browser.localArea.setItem('houselights.user', '{"id":"user-1"}');
  const tab = await startTab([], { browser, user: {} });
  expect([tab.user(), stored(tab)]).toEqual([testUser(), testUser()]);
});

test('a stored user whose session has gone is a guest, and is forgotten', async () => {
  const before = await startTab([], { user: {} });
  before.services.session.clear();
  const tab = await startTab([], { browser: before.browser });
  expect([tab.state(sessionFeature).status, stored(tab)]).toEqual(['guest', null]);
});

test('signing out asks first, revokes at once, and reloads both tabs', async () => {
  const tab = await startTab([], { user: {} });
  const other = await startTab([], { browser: tab.browser, address: '/transactions' });
  tab.server.on(SIGN_OUT, {});
  await tab.send(navigated({ address: '/stars', remembered: true }));
  await tab.send(signOutAsked());
  await tab.endModal('skip');
  expect(tab.server.calls(SIGN_OUT)).toEqual([]);
  await tab.send(signOutAsked());
  await tab.endModal('success');
  expect(tab.server.calls(SIGN_OUT).map(({ headers }) => headers['x-auth-token'])).toEqual([
    'token-1',
  ]);
  expect([tab.loaded, other.loaded]).toEqual([['/stars'], ['/transactions']]);
  expect([stored(tab), tab.browser.jar.read()]).toEqual([null, undefined]);
});

test('sign-out is throttled to one in 1900 ms', async () => {
  const tab = await startTab([], { user: {} });
  await tab.send(signOutConfirmed({}));
  await tab.advance(1899);
  await tab.send(signOutConfirmed({}));
  expect(tab.server.calls(SIGN_OUT)).toHaveLength(1);
  await tab.advance(1);
  await tab.send(signOutConfirmed({}));
  expect(tab.server.calls(SIGN_OUT)).toHaveLength(2);
});

test.each([
  ['fails', unreachable],
  ['never answers', () => new Promise(() => undefined)],
])('sign-out goes ahead when the server %s, and never leaves the site', async (_, given) => {
  const tab = await startTab([], { user: {} });
  tab.server.on(SIGN_OUT, given);
  await tab.send(signOutConfirmed({ to: '//elsewhere.test' }));
  await tab.advance(5000);
  expect([tab.loaded, tab.browser.jar.read()]).toEqual([['/'], undefined]);
});

test('the HttpOnly cookie alone brings a session back, but not one that was signed out offline', async () => {
  const browser = createFakeBrowser();
  browser.server.on('POST /api/auth/resume', { data: { accessToken: 'resumed', remember: true } });
  browser.server.on('GET /api/user/me', { data: testUser({ userName: 'returning' }) });
  browser.server.on('POST /api/auth/sign-out', unreachable);
  const tab = await startTab([], { browser });
  expect([tab.user().userName, browser.jar.read()]).toMatchObject([
    'returning',
    { remember: true },
  ]);

  await tab.send(signOutConfirmed({}));
  expect((await startTab([], { browser })).user()).toBeNull();
  expect(browser.server.calls('POST /api/auth/sign-out')).toHaveLength(2);
});
