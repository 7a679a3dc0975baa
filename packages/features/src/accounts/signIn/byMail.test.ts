import { formsFeature } from '../../runtime/forms';
import { navigated } from '../../runtime/navigation';
import { behindCode, refusal, sessionStarted, startTab } from '../../testing';
import { codeSubmitted } from '../twoFactor';
import { loginCodeEntered, loginLinkFollowed, mailAsked, mailLoginFeature } from './byMail';
import { callAbout } from './destination';

const ASK = 'POST /api/auth/mail-login';
const ENTER = 'POST /api/auth/mail-login/enter';
const email = 'robin@example.com';
const link = { token: 'abc', email, to: '/program/1/play' };
const used = refusal(400, 400000, 'This link has expired.');
const open = (options) => startTab([mailLoginFeature], { address: '/login/by-mail', ...options });

test('the code logs in the address that it went to, and leads back', async () => {
  const tab = await open();
  tab.server.on(ASK, { sent: true });
  tab.server.on(ENTER, sessionStarted({ email }));
  await tab.send(navigated({ address: '/program/1', remembered: true }));
  await tab.send(mailAsked(email));
  expect(tab.server.calls(ASK)[0].body).toEqual({ email, returnTo: '/program/1' });
  await tab.send(loginCodeEntered('48203917'));
  expect(tab.server.calls(ENTER)[0].body).toMatchObject({ email, code: '48203917' });
  expect([tab.user().email, tab.visited]).toEqual([email, ['/program/1']]);
});

test('a link asks for the second factor, then opens its page', async () => {
  const tab = await open();
  tab.server.on(ENTER, behindCode(sessionStarted({ email })));
  await tab.send(loginLinkFollowed(link));
  expect([tab.modal().kind, tab.user()]).toEqual(['twoFactor', null]);
  await tab.send(codeSubmitted('123456'));
  expect(tab.visited).toEqual([link.to]);
});

test('a guest’s browser loads afresh as the account, and never another site', async () => {
  const tab = await open({ user: { email, guest: { email } } });
  tab.server.on(ENTER, sessionStarted({ id: 'account', email }));
  await tab.send(loginLinkFollowed({ ...link, to: '//elsewhere.example' }));
  expect([tab.user().id, tab.loaded]).toEqual(['account', ['/']]);
});

test('a used link says so, and its successor leads to the same page', async () => {
  const tab = await open();
  tab.server.on(ENTER, used);
  tab.server.on(ASK, { sent: true });
  await tab.send(loginLinkFollowed(link));
  expect(tab.state(formsFeature).loginLink.message).toBe('This link has expired.');
  await tab.send(mailAsked(email));
  expect(tab.server.calls(ASK)[0].body.returnTo).toBe(link.to);
});

test('a used link still opens its page for whoever it has logged in', async () => {
  const tab = await open({ user: { email } });
  tab.server.on(ENTER, used);
  await tab.send(loginLinkFollowed(link));
  expect(tab.visited).toEqual([link.to]);
});

const id = '6a303d20-57c1-484b-9f02-d7a16a303d20';
test.each([
  [`/program/${id}/purchase?offer=1`, `/api/programs/${id}`],
  [`/video/${id}`, `/api/videos/${id}`],
  [`/pass/${id}?code=EARLY`, `/api/offers/${id}`],
  [`/constructor/${id}`, null],
  ['/live', null],
  [null, null],
])('the login page learns what %s is about from %s', (address, call) => {
  expect(callAbout(address)).toBe(call);
});
