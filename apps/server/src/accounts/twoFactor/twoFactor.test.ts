import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { createLimits } from '../../platform/limits';
import { createMailer } from '../mail';
import { rowsOf } from '../../platform/platform';
import * as testing from '../../testing';
import { createCodes } from './codes';

const { createTestUser, enableTwoFactor, mailedCode, mailedToken } = testing;
let site, graph;
beforeAll(async () => {
  graph = await testing.startFacebookStandIn();
  site = await testing.startTestSite(graph.env);
});
afterAll(() => Promise.all([site.close(), graph.close()]));

const post = async (url, body, as?) => (await site.call('POST', url, { body, as })).json();
const logIn = (user, proof?) =>
  post('/auth/log-in', { emailOrName: user.email, password: user.password, ...proof });
const challenge = async (user) => (await logIn(user)).twoFADetails.reqId;
const other = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

async function protectedUser(provider = 'EMAIL', fields?) {
  const user = await createTestUser(site, fields);
  const factor = await enableTwoFactor(site, user, provider);
  site.advance(30_000);
  return { ...user, ...factor };
}

describe.each(['EMAIL', 'AUTHENTICATOR'])('with %s as the second factor', (provider) => {
  test('a login needs a code, read as typed, which works once', async () => {
    const user = await protectedUser(provider);
    const asked = await logIn(user);
    expect(asked).toMatchObject({ details: { errorCode: 401001 }, twoFADetails: { provider } });
    const OTP = (await user.code()).replace(/^.../, '$& ');
    const proof = { OTP, reqId: asked.twoFADetails.reqId };
    const both = await Promise.all([logIn(user, proof), logIn(user, proof)]);
    expect(both.filter(({ data }) => data?.has2FA)).toHaveLength(1);
    expect((await logIn(user, { OTP, reqId: await challenge(user) })).twoFADetails.errorCode).toBe(
      3,
    );
  });

  test('a wrong code gives error 3 and a new request', async () => {
    const user = await protectedUser(provider);
    const reqId = await challenge(user);
    const { error, twoFADetails } = await logIn(user, { reqId, OTP: other(await user.code()) });
    expect(error).toBe('Confirmation code is invalid. Please try the new code');
    const OTP = await user.code();
    expect((await logIn(user, { reqId, OTP })).twoFADetails.errorCode).toBe(1);
    expect((await logIn(user, { reqId: twoFADetails.newReqId, OTP })).data._id).toBe(user.id);
  });

  test('a backup code works once', async () => {
    const user = await protectedUser(provider);
    const OTP = user.backupCodes[0].toLowerCase();
    expect((await logIn(user, { OTP, reqId: await challenge(user) })).data._id).toBe(user.id);
    expect((await logIn(user, { OTP, reqId: await challenge(user) })).twoFADetails.errorCode).toBe(
      3,
    );
  });

  test('a password reset needs a code, and leaves the factor on', async () => {
    const user = await protectedUser(provider);
    await post('/auth/forgot-pass', { email: user.email });
    const body = { token: await mailedToken(site, user.email), password: 'battery staple' };
    const check = await site.call('GET', '/auth/2fa/check', { query: { token: body.token } });
    expect(check.json()).toMatchObject({ has2FA: true, _id: user.id, provider });
    const { reqId } = await post('/auth/reset-pass', body);
    expect(await post('/auth/reset-pass', { ...body, reqId, OTP: await user.code() })).toEqual({
      message: 'Your password has been changed.',
    });
    expect((await logIn({ ...user, ...body })).twoFADetails.provider).toBe(provider);
  });

  test('replacing it or turning it off needs a code', async () => {
    const user = await protectedUser(provider);
    for (const url of ['/auth/2fa/setup', '/auth/2fa/disable/', '/api/auth/2fa/backup-codes']) {
      expect((await post(url, {}, user)).twoFADetails.provider).toBe(provider);
    }
    const { reqId } = await post('/auth/2fa/request/', { subject: 'CONFIG_DELETE' }, user);
    await post('/auth/2fa/disable/', { reqId, OTP: await user.code() }, user);
    expect((await logIn(user)).data.has2FA).toBe(false);
  });
});

test('a mailed code lasts 120 s, and can then be sent again', async () => {
  const user = await protectedUser();
  const inTime = { reqId: await challenge(user), OTP: await user.code() };
  const late = { reqId: await challenge(user), OTP: await user.code() };
  site.advance(119_999);
  expect((await logIn(user, inTime)).data._id).toBe(user.id);
  site.advance(1);
  expect((await logIn(user, late)).error).toBe(
    'Confirmation session is expired. Please try the new code',
  );
  const { newReqId } = await post('/api/auth/2fa/resend', { reqId: late.reqId });
  expect((await logIn(user, { reqId: newReqId, OTP: await user.code() })).data._id).toBe(user.id);
  expect((await post('/api/auth/2fa/resend', { reqId: late.reqId })).errorMessage).toMatch(
    /start again/,
  );
});

test('a code opens only its own subject and user', async () => {
  const [user, stranger] = [await protectedUser(), await protectedUser()];
  const proof = { reqId: await challenge(user), OTP: await user.code() };
  expect((await post('/auth/2fa/disable', proof, user)).errorCode).toBe(1);
  expect((await logIn(stranger, proof)).errorCode).toBe(1);
});

test('a payment code is mailed with no second factor, and is bound to its purpose', async () => {
  const platform = { ...site.platform, jobs: { handle() {} } };
  const codes = createCodes(platform, {
    mailer: createMailer(platform, site.site),
    limits: createLimits(platform),
  });
  const { id: userId, email } = await createTestUser(site);
  const demand = (message, proof = {}, always = true) =>
    codes.demand({ userId, subject: 'CONFIRM_PAYMENT', purpose: { message }, always }, proof).then(
      () => 'allowed',
      (refusal) => refusal.extras.body,
    );
  expect(await demand('Pay 5 to Ada.', {}, false)).toBe('allowed');
  const proof = {
    reqId: (await demand('Pay 5 to Ada.')).reqId,
    OTP: await mailedCode(site, email),
  };
  expect((await demand('Pay 500 to Ada.', proof)).errorCode).toBe(1);
  expect(await demand('Pay 5 to Ada.', proof)).toBe('allowed');
});

test('the ninth wrong code is stopped, though each had a new request', async () => {
  const user = await protectedUser('AUTHENTICATOR');
  let answer = await logIn(user);
  for (let n = 0; n < 9; n++)
    answer = await logIn(user, { reqId: answer.reqId, OTP: 'WRONGWRONG' });
  expect(answer.details.errorCode).toBe(429001);
});

test('changing the factor proves the new one, and replaces the backup codes', async () => {
  const user = await protectedUser('AUTHENTICATOR');
  const asked = await post('/auth/2fa/setup', {}, user);
  const { reqId } = await post(
    '/auth/2fa/setup',
    { reqId: asked.reqId, OTP: await user.code() },
    user,
  );
  const { newReqId } = await post('/auth/2fa', { reqId, OTP: user.backupCodes[0] }, user);
  await post('/auth/2fa', { reqId: newReqId, OTP: await mailedCode(site, user.email) }, user);
  const proof = { reqId: await challenge(user), OTP: user.backupCodes[1] };
  expect(await logIn(user, proof)).toMatchObject({ provider: 'EMAIL', errorCode: 3 });
});

test('secrets and backup codes are not stored readable', async () => {
  const user = await protectedUser('AUTHENTICATOR');
  const query = sql`select * from authenticators join backup_codes using (user_id)`;
  const stored = JSON.stringify(await rowsOf(site.platform.db, query));
  expect(stored).toContain(user.id);
  for (const secret of [user.secret, user.backupCodes[0].replace('-', '')])
    expect(stored).not.toContain(secret);
});

test('a candidate request serves a login, and tells a stranger nothing', async () => {
  const user = await protectedUser();
  const ask = (userId) => post('/auth/2fa/candidate/', { userId, subject: 'SIGN_IN' });
  expect(await ask(randomUUID())).toEqual({ reqId: expect.any(String) });
  const { reqId } = await ask(user.id);
  expect((await site.call('GET', '/auth/2fa/check', { query: { reqId } })).json()._id).toBeNull();
  const renewed = await site.call('PATCH', `/auth/2fa/candidate/${reqId}`, {
    body: { userId: user.id },
  });
  const proof = { reqId: renewed.json().newReqId, OTP: await user.code() };
  expect((await logIn(user, proof)).data._id).toBe(user.id);
});

describe('Facebook', () => {
  const connect = (fbId, email = '', more = {}) =>
    post('/auth/provider/facebook', { fbId, access_token: `our-app:${fbId}:${email}`, ...more });
  const giveInfo = (token, email) =>
    post('/api/auth/social-info', testing.signUpBody({ token, email }));

  test('corrects a mistyped address with the same token', async () => {
    const { token } = await connect('909', 'right@example.test');
    expect(await giveInfo(token, 'wrong@example.test')).toEqual({ sent: true });
    expect((await giveInfo(token, 'right@example.test')).data.verify).toBe(true);
    expect((await giveInfo(token, 'other@example.test')).error).toMatch(/already connected/);
  });

  test('makes an account once the missing details are given', async () => {
    const { token, email } = await connect('101', 'noor@example.test');
    const { data } = await giveInfo(token, email);
    expect(data).toMatchObject({ fullName: 'Noor Haddad', verify: true, provider: true });
    expect(await connect('101')).toMatchObject({
      accessToken: expect.any(String),
      data: { _id: data._id },
    });
    expect((await giveInfo(token, 'second@example.test')).error).toMatch(/already connected/);
  });

  test('has an address that it did not vouch for confirmed first', async () => {
    expect(await giveInfo((await connect('102')).token, 'typed@example.test')).toEqual({
      sent: true,
    });
    expect((await connect('102')).errorCode).toBe(401003);
    await post('/api/auth/confirm', { token: await mailedToken(site, 'typed@example.test') });
    expect((await connect('102')).data.verify).toBe(true);
  });

  test('loses an unconfirmed account to the owner of its address', async () => {
    const email = 'owner@example.test';
    await giveInfo((await connect('103')).token, email);
    await post('/auth/forgot-pass', { email });
    await post('/auth/reset-pass', {
      token: await mailedToken(site, email),
      password: 'mine at last',
    });
    expect(await connect('103')).toEqual({ token: expect.any(String), email: null });
  });

  test('opens an account with the same address only once its owner has connected it', async () => {
    const as = await createTestUser(site);
    expect((await connect('104', as.email)).details.errorCode).toBe(409001);
    await site.call('PUT', '/api/user/facebook', {
      as,
      body: { fbId: '104', access_token: 'our-app:104' },
    });
    expect((await connect('104', as.email)).data._id).toBe(as.id);
  });

  test('asks for the second factor', async () => {
    const user = await protectedUser('EMAIL', { facebookId: '105' });
    const { reqId, ...asked } = await connect('105');
    expect(asked).toMatchObject({ errorCode: 401001, provider: 'EMAIL' });
    expect((await connect('105', '', { reqId, OTP: await user.code() })).data._id).toBe(user.id);
  });

  test.each([
    ['another app’s token', '101', 'their-app:101', 401001],
    ['another person’s token', '101', 'our-app:999', 401001],
    ['an expired token', 'expired', 'our-app:expired', 401001],
    ['an outage', '101', 'outage:101', 503001],
  ])('fails on %s', async (_case, fbId, access_token, errorCode) => {
    expect(await connect(fbId, '', { access_token })).toMatchObject({
      errorMessage: 'The authorization process failed. Please try again later.',
      details: { errorCode },
    });
    expect(site.logs.join()).not.toContain('our-secret');
  });
});
