import { sql } from 'drizzle-orm';
import { createLimits, CROWD } from '../../platform/limits';
import { rowsOf } from '../../platform/platform';
import { createTestUser, mailedToken, mailTo, signUpBody, startTestSite } from '../../testing';

const MINUTE = 60_000;
const PER_ADDRESS = 16;
let site;
beforeAll(async () => {
  site = await startTestSite({ ATTEMPTS_PER_ADDRESS: String(PER_ADDRESS) });
});
afterAll(() => site.close());
beforeEach(() => site.advance(15 * MINUTE));

const post = (url, body, options?) => site.call('POST', url, { body, ...options });
const logIn = (emailOrName, password = 'correct horse', more = {}) =>
  post('/auth/log-in', { emailOrName, password, ...more });
const me = (as) => site.call('GET', '/api/user/me', { as });
const refresh = (token) =>
  post('/api/auth/refresh', undefined, { headers: { 'x-refresh-token': token } });
const codeOf = (answer) => answer.json().details?.errorCode;

async function signUp(changes?) {
  const body = signUpBody(changes);
  expect((await post('/auth/sign-up/', body)).statusCode).toBe(200);
  return { ...body, token: await mailedToken(site, body.email) };
}

describe('signing up', () => {
  test('needs the mailed link, which signs in once and remembers the way back', async () => {
    const { email, token } = await signUp({ returnTo: '/video/7/purchase', country: 'germany' });
    expect((await logIn(email)).json()).toMatchObject({
      error: 'Please check your email to confirm your account before you can login.',
      details: { errorCode: 401003, reason: 'emailNotConfirmed' },
    });
    const stored = await rowsOf(site.platform.db, sql`select * from mailed_links`);
    const { data, returnTo } = (await post('/api/auth/confirm', { token })).json();
    expect(returnTo).toBe('/video/7/purchase');
    expect((await me(data)).json().data).toMatchObject({ email, verify: true, country: 'DE' });
    expect((await post('/api/auth/confirm', { token })).statusCode).toBe(400);
    expect(JSON.stringify([stored, site.logs])).not.toContain(token);
  });

  test.each(['//host', '/\\host', 'javascript:alert(1)'])(
    'drops the return address %s',
    async (to) => {
      const { token } = await signUp({ returnTo: to });
      expect((await post('/api/auth/confirm', { token })).json().returnTo).toBeNull();
    },
  );

  test('lets the link expire, and sends another', async () => {
    const { email, userName, token } = await signUp();
    site.advance(24 * 60 * MINUTE);
    expect((await post('/api/auth/confirm', { token })).json().error).toMatch(/expired/);
    await post('/api/auth/resend-confirmation', { email: userName });
    const again = await post('/api/auth/confirm', { token: await mailedToken(site, email) });
    expect(again.statusCode).toBe(200);
  });

  test('corrects a mistyped address for whoever knows the password, until it is confirmed', async () => {
    const { userName, token: astray } = await signUp();
    const again = async (more) =>
      (await post('/auth/sign-up', signUpBody({ userName, ...more }))).statusCode;
    expect(await again({ password: 'a stranger’s' })).toBe(409);
    const { email, token } = await signUp({ userName });
    expect((await post('/api/auth/confirm', { token: astray })).statusCode).toBe(400);
    expect((await post('/api/auth/confirm', { token })).json().data).toMatchObject({
      email,
      userName,
    });
    expect(await again({})).toBe(409);
  });

  test('is answered again when it is sent again, and the first link still works', async () => {
    const { token, ...body } = await signUp();
    const again = async (more) => (await post('/auth/sign-up', { ...body, ...more })).statusCode;
    expect(await again({ password: 'a stranger’s' })).toBe(409);
    expect(await again({ country: 'FR' })).toBe(200);
    expect(await mailTo(site, body.email)).toHaveLength(2);
    expect((await post('/api/auth/confirm', { token })).json().data.country).toBe('FR');
    expect(await again({})).toBe(409);
  });

  test('mails the way to log in when a confirmed account asks for another link', async () => {
    const { email } = await createTestUser(site);
    await post('/api/auth/resend-confirmation', { email });
    expect((await mailTo(site, email))[0].subject).toBe('Your email is already confirmed');
  });

  test('treats an address as one whatever its case and spaces', async () => {
    const { token } = await signUp({ email: 'Abc@example.test' });
    await post('/api/auth/confirm', { token });
    const typed = ' abc@example.test ';
    expect((await logIn(typed)).json().data.email).toBe('Abc@example.test');
    expect((await post('/auth/sign-up', signUpBody({ email: typed }))).json().error).toMatch(
      /exists/,
    );
    await post('/auth/forgot-pass', { email: typed });
    expect((await mailTo(site, 'Abc@example.test'))[0].subject).toBe('Reset your password');
  });

  test('stores names whole, counts them as people do, and refuses a look-alike', async () => {
    const { token } = await signUp({ userName: 'Zoë 山田👩‍🎤' });
    expect((await post('/api/auth/confirm', { token })).json().data.userName).toBe('Zoë 山田👩‍🎤');
    await signUp({ userName: 'paloma' });
    const errorFor = async (userName) =>
      (await post('/auth/sign-up', signUpBody({ userName }))).json().error;
    expect(await errorFor('👩‍🎤👩‍🎤👩‍🎤')).toBe('User name must be at least 6 characters.');
    expect(await errorFor('p\u0430loma')).toMatch(/taken/);
  });

  test('frees an address that stayed unconfirmed for a week, and no other', async () => {
    const [{ email }, confirmed] = [await signUp(), await createTestUser(site)];
    const { db, jobs } = site.platform;
    const queue = { name: 'sign-up-sweep', retries: 0, retryDelayS: 1, timeLimitS: 60 };
    site.advance(7 * 24 * 60 * MINUTE + 1);
    await db.transaction((tx) => jobs.enqueue(tx, queue, {}));
    await jobs.drain();
    await signUp({ email });
    expect((await logIn(confirmed.email)).statusCode).toBe(200);
  });

  test('names an unknown country', async () => {
    const answer = await post('/auth/sign-up', signUpBody({ country: 'Atlantis' }));
    expect(answer.json().details.fields.country).toMatch(/not known/);
  });
});

describe('sessions', () => {
  test('keep the refresh token in an HttpOnly cookie, lasting only if remembered', async () => {
    const { userName } = await createTestUser(site);
    const [brief] = (await logIn(userName)).cookies;
    const [lasting] = (await logIn(userName, undefined, { remember: true })).cookies;
    expect([brief.httpOnly, brief.maxAge, lasting.maxAge]).toEqual([true, undefined, 90 * 86400]);
    const cookies = { [brief.name]: brief.value };
    const renewed = (await post('/api/auth/refresh', undefined, { cookies })).json();
    await post('/auth/sign-out', undefined, { cookies });
    expect(codeOf(await me(renewed))).toBe(401002);
  });

  test('take the token in each of the three headers', async () => {
    const { accessToken } = await createTestUser(site);
    for (const name of ['x-auth-token', 'jwt']) {
      const headers = { [name]: accessToken, authorization: 'Basic dTpw' };
      expect((await site.call('GET', '/api/user/me', { headers })).statusCode).toBe(200);
    }
    expect(codeOf(await me(null))).toBe(401001);
  });

  test('say whether an expired token can be refreshed', async () => {
    const user = await createTestUser(site);
    site.advance(15 * MINUTE);
    expect((await me(user)).json().details).toEqual({
      errorCode: 401004,
      reason: 'accessTokenExpired',
      canBeRefreshed: true,
    });
    site.advance(90 * 24 * 60 * MINUTE);
    expect((await me(user)).json().details).toEqual({
      errorCode: 401004,
      reason: 'accessTokenExpired',
      canBeRefreshed: false,
    });
    expect((await refresh(user.refreshToken)).json().statusCode).toBe(401);
  });

  test('survive two tabs refreshing at once, and end on a later reuse', async () => {
    const { refreshToken } = await createTestUser(site);
    const tabs = (await Promise.all([refresh(refreshToken), refresh(refreshToken)])).map((tab) =>
      tab.json(),
    );
    for (const tab of tabs) expect((await me(tab)).statusCode).toBe(200);
    expect(tabs[0].refreshToken).not.toBe(refreshToken);
    site.advance(30_001);
    expect((await refresh(refreshToken)).statusCode).toBe(401);
    expect(codeOf(await me(tabs[0]))).toBe(401002);
  });

  test('survive a refresh whose answer was lost, and resume from the cookie alone', async () => {
    const { refreshToken } = await createTestUser(site);
    await refresh(refreshToken);
    site.advance(60 * MINUTE);
    const resume = async (cookies) =>
      (await site.call('POST', '/api/auth/resume', { cookies })).json().data;
    expect((await me(await resume({ houselights_refresh: refreshToken }))).statusCode).toBe(200);
    expect([await resume({}), await resume({ houselights_refresh: 'made.1.up' })]).toEqual([
      null,
      null,
    ]);
  });

  test('end at once on sign-out, even with an expired token', async () => {
    const user = await createTestUser(site);
    site.advance(15 * MINUTE);
    await post('/api/auth/sign-out', undefined, { as: user });
    expect((await refresh(user.refreshToken)).statusCode).toBe(401);
  });

  test('go to a TV once its code is approved, and only once', async () => {
    const user = await createTestUser(site);
    const { code, secret } = (await post('/api/pairing', { name: 'Den TV' })).json().data;
    const claim = () => post('/api/pairing/claim', { secret });
    expect((await claim()).json()).toEqual({ waiting: true });
    const typed = `${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase();
    const found = await site.call('GET', '/api/pairing', { as: user, query: { code: typed } });
    expect(found.json().data.name).toBe('Den TV');
    await post('/api/pairing/approve', { code: typed }, { as: user });
    const { data } = (await claim()).json();
    expect((await claim()).statusCode).toBe(404);
    const { token } = (await post('/tv/auth/refresh', { refreshToken: data.refreshToken })).json();
    expect((await me({ accessToken: token })).json().data.id).toBe(user.id);
  });

  test('do not go to a TV whose code has expired', async () => {
    const as = await createTestUser(site);
    const { code } = (await post('/api/pairing', {})).json().data;
    site.advance(10 * MINUTE);
    expect((await post('/api/pairing/approve', { code }, { as })).json().error).toMatch(/expired/);
  });
});

describe('a password reset', () => {
  test('works once, and ends every session', async () => {
    const user = await createTestUser(site);
    await post('/auth/forgot-pass', { email: user.email });
    const body = { token: await mailedToken(site, user.email), password: 'battery staple' };
    expect((await post('/auth/reset-pass', body)).statusCode).toBe(200);
    expect((await post('/auth/reset-pass', body)).statusCode).toBe(400);
    expect(codeOf(await me(user))).toBe(401002);
    expect(codeOf(await logIn(user.email))).toBe(401001);
    expect((await logIn(user.email, body.password)).statusCode).toBe(200);
  });

  test('takes neither an hour-old link nor a confirmation link', async () => {
    const { email, token } = await signUp();
    await post('/auth/forgot-pass', { email });
    site.advance(60 * MINUTE);
    for (const given of [token, await mailedToken(site, email)]) {
      expect(
        (await post('/auth/reset-pass', { token: given, password: 'whatever' })).statusCode,
      ).toBe(400);
    }
  });
});

describe('protection', () => {
  test('answers the same for an address with an account and one without', async () => {
    const { email: known } = await createTestUser(site, { twoFactorProvider: 'EMAIL' });
    const answersFor = async (email) =>
      [
        await logIn(email, 'wrong horse'),
        await post('/auth/forgot-pass', { email }),
        await post('/api/auth/resend-confirmation', { email }),
        await site.call('GET', '/auth/2fa/check', { query: { email } }),
      ].map((answer) => [answer.statusCode, answer.json()]);
    expect(await answersFor(known)).toEqual(await answersFor('nobody@example.test'));
  });

  test('stops the eleventh guess at a password, until the window ends', async () => {
    const { email } = await createTestUser(site);
    const guesses = await Promise.all(
      Array.from({ length: 11 }, () => logIn(email, 'wrong horse')),
    );
    expect(guesses.filter(({ statusCode }) => statusCode === 429)).toHaveLength(1);
    expect((await logIn(email)).headers['retry-after']).toBe('900');
    site.advance(15 * MINUTE);
    expect((await logIn(email)).statusCode).toBe(200);
  });

  const statusesOf = async (count, call) =>
    (await Promise.all(Array.from({ length: count }, (_, n) => call(n))))
      .map(({ statusCode }) => statusCode)
      .sort();
  const times = (count, status) => Array(count).fill(status);

  test('lets a crowd behind one address in at once, and counts only its failures', async () => {
    const { email } = await createTestUser(site);
    const crowd = PER_ADDRESS + 4;
    expect(await statusesOf(crowd, () => logIn(email))).toEqual(times(crowd, 200));
    const guess = (n) =>
      n % 2
        ? logIn(`nobody${n}@example.test`)
        : post('/api/auth/mail-login/enter', { email: `nobody${n}@example.test`, code: '123456' });
    const refused = (await statusesOf(crowd, guess)).filter((status) => status === 429);
    expect(refused).toHaveLength(4);
    expect((await logIn(email)).statusCode).toBe(429);
  });

  test('lets a crowd sign up and check out, but not ask who has an account', async () => {
    const crowd = PER_ADDRESS + 1;
    const signUpAs = (changes) => post('/auth/sign-up', signUpBody(changes));
    const guest = (n) => post('/api/auth/guest', { email: `guest${n}@example.test` });
    const mailed = (n) => post('/api/auth/mail-login', { email: `guest${n}@example.test` });
    for (const call of [() => signUpAs({}), guest, mailed])
      expect(await statusesOf(crowd, call)).toEqual(times(crowd, 200));
    const { email } = await createTestUser(site);
    expect(await statusesOf(crowd, () => signUpAs({ email }))).toEqual([
      ...times(PER_ADDRESS, 409),
      429,
    ]);
  });

  test('does not count a check that failed by our own fault', async () => {
    const limits = createLimits({ ...site.platform, jobs: { handle() {} } });
    const once = { what: 'wrong passwords', max: 1, windowS: 60 };
    const check = (work) =>
      limits.guess('login attempts', '::2', () => limits.attempt(once, 'a', work));
    for (let n = 0; n <= PER_ADDRESS; n++)
      await expect(check(() => Promise.reject(new Error('Down')))).rejects.toThrow('Down');
    expect(await check(async () => 'in')).toBe('in');
  });

  test('stops the sixth mail to one address', async () => {
    const statuses = [];
    for (let n = 0; n < 6; n++) {
      statuses.push((await post('/auth/forgot-pass', { email: 'busy@example.test' })).statusCode);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });

  test('shares a network’s count between processes', async () => {
    const otherProcess = createLimits({ ...site.platform, jobs: { handle() {} } });
    for (let n = 0; n < PER_ADDRESS * CROWD; n++)
      await otherProcess.spendAddress('sign-ups', `2001:db8::${n}`, CROWD);
    const from = (remoteAddress) => post('/auth/sign-up', signUpBody(), { remoteAddress });
    expect((await from('2001:db8:0:0:1::1')).statusCode).toBe(429);
    expect((await from('2001:db8:0:1::1')).statusCode).toBe(200);
  });
});
