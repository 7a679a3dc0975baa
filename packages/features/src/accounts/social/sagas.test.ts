import { formsFeature } from '../../runtime/forms';
import {
  answer,
  behindCode,
  refusal,
  refusalFor,
  sessionStarted,
  startTab,
  testUser,
} from '../../testing';
import { codeSubmitted } from '../twoFactor';
import { facebookChosen, infoSubmitted, linkChosen, socialFeature } from './sagas';

const CALL = 'POST /auth/provider/facebook';
const FAILED = 'The authorization process failed. Please try again later.';
const granted = async () => ({ accessToken: 'fb-token', userID: '101' });
const site = { facebook: { appId: 'app', version: 'v25.0', sdkUrl: 'http://sdk.test' } };
const open = (logIn = granted, user?) =>
  startTab([socialFeature], { site, user, services: { facebook: { logIn } } });

async function connect(respond, logIn?) {
  const tab = await open(logIn);
  tab.server.on(CALL, respond);
  await tab.send(facebookChosen());
  return tab;
}

test('shows that it is connecting, then logs in', async () => {
  const tab = await connect(
    sessionStarted(),
    () => new Promise((done) => setTimeout(done, 900, granted())),
  );
  expect([tab.modal().kind, tab.state(socialFeature).connection.status]).toEqual([
    'socialConnecting',
    'busy',
  ]);
  await tab.advance(900);
  expect(tab.server.calls(CALL)[0].body).toEqual({
    access_token: 'fb-token',
    fbId: '101',
    source: 'web',
  });
  expect([tab.user().id, tab.modal(), tab.visited]).toEqual(['user-1', undefined, ['/']]);
});

test('401001 with a request starts the two-factor step', async () => {
  const tab = await connect(behindCode(sessionStarted()));
  expect(tab.modal().kind).toBe('twoFactor');
  await tab.send(codeSubmitted('123456'));
  expect(tab.user().id).toBe('user-1');
});

test.each([
  ['a cancelled dialog', {}, async () => null, 'User cancelled login or did not fully authorize.'],
  ['a dialog that gives no token', {}, async () => ({}), FAILED],
  ['a blocked SDK', {}, () => Promise.reject(new Error('Blocked')), FAILED],
  ['an empty answer', answer(200, null), granted, FAILED],
  ['the server’s errorMessage', answer(400, { errorMessage: 'Not today.' }), granted, 'Not today.'],
  [
    'an unconfirmed email',
    refusalFor('emailNotConfirmed'),
    granted,
    'Please check your email to confirm your account before you can login.',
  ],
])('%s shows for 4 s', async (_case, respond, logIn, message) => {
  const tab = await connect(respond, logIn);
  await tab.advance(3999);
  expect([tab.modal().kind, tab.state(socialFeature).connection.message]).toEqual([
    'socialConnecting',
    message,
  ]);
  await tab.advance(1);
  expect([tab.modal(), tab.user()]).toEqual([undefined, null]);
});

test('can be started again after its modal was dismissed', async () => {
  const tab = await connect({}, () => new Promise(() => {}));
  await tab.endModal('skip');
  await tab.send(facebookChosen());
  expect([tab.modal().kind, tab.server.calls(CALL)]).toEqual(['socialConnecting', []]);
});

test.each([
  [sessionStarted(), ['/']],
  [{ sent: true }, ['/login/user-welcome-page/']],
  [refusal(409, 409001), []],
])('a newcomer gives the missing details', async (respond, next) => {
  const tab = await connect({ token: 'info', email: null });
  tab.server.on('POST /api/auth/social-info', respond);
  const values = { token: 'info', email: 'a@example.test', userName: 'front-row', gender: 'male' };
  await tab.send(infoSubmitted({ ...values, birthDate: '1970-01-02' }));
  expect(tab.server.calls('POST /api/auth/social-info')[0].body).toMatchObject({
    ...values,
    birthDate: 86_400_000,
  });
  expect(tab.visited).toEqual(['/update-user-info?token=info', ...next]);
});

test('connects a signed-in account, and says why it cannot be disconnected', async () => {
  const tab = await open(granted, {});
  tab.server.on('PUT /api/user/facebook', { data: testUser({ provider: true }) });
  tab.server.on('DELETE /api/user/facebook', refusal(409, 409001, 'Set a password first.'));
  await tab.send(linkChosen(true));
  await tab.send(linkChosen(false));
  expect([tab.user().provider, tab.state(formsFeature).socialLink.message]).toEqual([
    true,
    'Set a password first.',
  ]);
});
