import { currencyFeature } from '../currency';
import { formsFeature } from '../../runtime/forms';
import { navigated, pageLeft } from '../../runtime/navigation';
import {
  answer,
  behindCode,
  codeRefusal,
  refusal,
  sessionStarted,
  startTab,
  testUser,
  unreachable,
} from '../../testing';
import { codeSubmitted, twoFactorFeature } from '../twoFactor';
import { signInFeature } from './sagas';
import * as actions from './slice';

const LOGIN = 'POST /auth/log-in';
const credentials = { emailOrName: 'front-row', password: 'encore', remember: false };
const euro = {
  id: 'EUR',
  value: 0.9,
  symbol: '€',
  name: 'Euro',
  lastSync: Date.UTC(2026, 5, 15, 18),
};

let tab;
const form = (name) => tab.state(formsFeature)[name];
const visit = (address) => tab.send(navigated({ address, remembered: true }));
beforeEach(async () => {
  tab = await startTab([signInFeature], { address: '/login' });
});

async function logIn(respond) {
  tab.server.on(LOGIN, respond);
  await tab.send(actions.loginSubmitted(credentials));
  await tab.advance(300);
}

describe('logging in', () => {
  test('makes one call, 300 ms after the last submission', async () => {
    await tab.send(actions.loginSubmitted({ ...credentials, password: 'first' }));
    await tab.advance(299);
    await tab.send(actions.loginSubmitted(credentials));
    await tab.advance(299);
    expect(tab.server.calls(LOGIN)).toEqual([]);
    await tab.advance(1);
    expect(tab.server.calls(LOGIN).map(({ body }) => body)).toEqual([credentials]);
  });

  test('stores the session, reads subscription and currency, and only then goes back', async () => {
    await visit('/video/7/purchase');
    await visit('/signup');
    const plan = {
      dateEnd: null,
      subscriptionType: { _id: 'onyx', title: 'Month' },
      canceled: false,
    };
    tab.server.on('GET /api/user/checkSubs', { data: plan });
    tab.server.on(
      'GET /api/user/currency',
      () => new Promise((done) => setTimeout(done, 50, { currency: euro })),
    );
    await logIn(sessionStarted({ country: 'DE' }, { remember: false }));
    expect(tab.visited).toEqual([]);
    await tab.advance(50);
    expect(tab.visited).toEqual(['/video/7/purchase']);
    expect(tab.user().subscriptionTypeId).toBe('onyx');
    expect(tab.state(currencyFeature).place.currency.id).toBe('EUR');
    expect(tab.browser.jar.read()).toMatchObject({ accessToken: 'token-1', remember: false });
    expect(JSON.stringify([...tab.browser.localArea.items])).not.toContain('refresh-1');
  });

  test('goes home, even when subscription and currency cannot be read', async () => {
    await logIn(sessionStarted());
    expect(tab.visited).toEqual(['/']);
  });

  test.each([
    [refusal(401, 401001, 'The password is incorrect.'), 'The password is incorrect.'],
    [refusal(401, 401003, 'Please check your email.'), 'Please check your email.'],
    [{ data: {} }, 'The authorization process failed. Please try again later.'],
    [unreachable, expect.stringMatching(/cannot be reached/)],
  ])('shows a failure and stays', async (respond, message) => {
    await logIn(respond);
    expect([form('login'), tab.user(), tab.modal(), tab.visited]).toEqual([
      { status: 'failed', message },
      null,
      undefined,
      [],
    ]);
  });

  test('takes a second factor', async () => {
    await logIn(behindCode(sessionStarted()));
    await tab.send(codeSubmitted('123456'));
    expect(tab.server.calls(LOGIN)[1].body).toEqual({
      ...credentials,
      OTP: '123456',
      reqId: 'req-1',
    });
    expect([tab.user().id, tab.modal(), tab.visited]).toEqual(['user-1', undefined, ['/']]);
  });

  test('does not show a late failure on the next visit', async () => {
    await tab.send(actions.loginSubmitted(credentials));
    await tab.send(pageLeft());
    await tab.advance(300);
    expect(form('login')).toBeUndefined();
  });
});

describe('signing up', () => {
  const sent = {
    email: 'fan@example.test',
    userName: 'front-row',
    gender: 'male',
    password: 'encore',
    country: 'US',
  };
  const signUp = (respond) => {
    tab.server.on('POST /auth/sign-up/', respond);
    return tab.send(
      actions.signUpSubmitted({
        ...sent,
        birthDate: '1969-07-20',
        confirmPassword: 'encore',
        terms: true,
      }),
    );
  };

  test('sends a timestamp and the way back, then says to check the inbox', async () => {
    await visit('/program/3');
    await signUp({});
    const birthDate = Date.UTC(1969, 6, 20);
    expect(tab.server.calls('POST /auth/sign-up/')[0].body).toEqual({
      ...sent,
      birthDate,
      returnTo: '/program/3',
    });
    expect([tab.visited, tab.state(signInFeature).mailedTo]).toEqual([
      ['/login/user-welcome-page/'],
      sent.email,
    ]);
  });

  test('is made again with a corrected address, on the same page', async () => {
    await signUp({});
    const email = 'fan@corrected.test';
    await tab.send(actions.emailCorrected(email));
    const [first, second] = tab.server.calls('POST /auth/sign-up/');
    expect(second.body).toEqual({ ...first.body, email });
    expect([tab.visited.length, tab.state(signInFeature).mailedTo]).toEqual([1, email]);
  });

  test('shows an error that comes as data.error', async () => {
    await signUp(answer(409, { data: { error: 'This user name is taken.' } }));
    expect([form('signUp').message, tab.visited]).toEqual(['This user name is taken.', []]);
  });

  test('moves on when the link is opened in another tab', async () => {
    await visit('/program/3');
    await signUp({});
    tab.server.on('POST /api/auth/confirm', sessionStarted());
    const other = await startTab([signInFeature], { browser: tab.browser });
    await other.send(actions.confirmationOpened('token'));
    expect(tab.visited.at(-1)).toBe('/program/3');
  });

  test.each([
    ['/login/token/x', '/video/7/purchase', '/video/7/purchase'],
    ['/login/token/x', '//host', '/'],
    ['/login/token/x', null, '/'],
    ['/', null, '/discover'],
  ])('a link opened on %s that carries %s leads to %s', async (address, returnTo, expected) => {
    tab = await startTab([signInFeature], { address });
    tab.server.on('POST /api/auth/confirm', sessionStarted({}, { returnTo }));
    await tab.send(actions.confirmationOpened('token'));
    expect([tab.user().id, tab.visited]).toEqual(['user-1', [expected]]);
  });

  test('a spent link says so, and another is sent after 1 s', async () => {
    tab.server.on('POST /api/auth/confirm', refusal(400, 400001, 'This link has expired.'));
    tab.server.on('POST /api/auth/resend-confirmation', {});
    await tab.send(actions.confirmationOpened('token'));
    expect(form('confirmation').message).toBe('This link has expired.');
    await tab.send(actions.confirmationAsked(sent.email));
    await tab.advance(999);
    expect(form('resendConfirmation').status).toBe('busy');
    await tab.advance(1);
    expect(form('resendConfirmation').status).toBe('succeeded');
  });
});

describe('resetting a password', () => {
  const reset = (respond) => {
    tab.server.on('POST /auth/reset-pass', respond);
    return tab.send(actions.resetSubmitted({ token: 'token', password: 'encore' }));
  };

  test.each([
    [{}, 'succeeded'],
    [refusal(429, 429001), 'failed'],
  ])('asks for the link', async (respond, status) => {
    tab.server.on('POST /auth/forgot-pass', respond);
    await tab.send(actions.forgotSubmitted('fan@example.test'));
    expect(form('forgot').status).toBe(status);
  });

  test('shows its success for 4 s, then goes to the login page', async () => {
    await reset({});
    await tab.advance(3999);
    expect([form('reset').status, tab.visited]).toEqual(['succeeded', []]);
    await tab.advance(1);
    expect(tab.visited).toEqual(['/login/']);
  });

  test('does not pull back someone who has moved on', async () => {
    await reset({});
    await tab.send(pageLeft());
    await tab.advance(4000);
    expect(tab.visited).toEqual([]);
  });

  test('says that a code was wrong, and stays', async () => {
    await reset(codeRefusal());
    tab.server.on('POST /auth/reset-pass', codeRefusal({ errorCode: 3, newReqId: 'req-2' }));
    await tab.send(codeSubmitted('000000'));
    await tab.advance(4000);
    expect(tab.state(twoFactorFeature).submission.message).toBe(
      'Confirmation code is invalid. Please try the new code',
    );
    expect(tab.visited).toEqual([]);
  });
});

test('interests are saved or skipped, and lead on; a failure stays', async () => {
  tab = await startTab([signInFeature], { user: { preferredCategories: [] } });
  await visit('/discover');
  await tab.send(actions.interestsChosen(['Soul']));
  expect([form('interests').status, tab.visited]).toEqual(['failed', []]);
  tab.server.on('PUT /api/user/interests', { data: testUser({ preferredCategories: ['Soul'] }) });
  await tab.send(actions.interestsChosen(['Soul']));
  await visit('/user-interests');
  await tab.send(actions.interestsChosen(null));
  expect([tab.user().preferredCategories, tab.visited]).toEqual([['Soul'], ['/discover', '/']]);
  expect(tab.server.calls('PUT /api/user/interests').at(-1).body).toEqual({});
});
