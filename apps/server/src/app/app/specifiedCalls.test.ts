/** The calls that clients rely on, each at its exact path, with the fields of its answer. */
import { randomUUID } from 'node:crypto';
import { setSubscription } from '../../catalogue/subscriptions';
import * as testing from '../../testing';

const { createTestItem, createTestUser, enableTwoFactor, mailedCode, mailedToken, signUpBody } =
  testing;
const [text, number, flag, list] = [String, Number, Boolean, Array].map((type) => expect.any(type));

const LOGIN_FIELDS =
  '_id fullName email userName verify avatar avatarColor accessToken refreshToken balanceBNB BSCTokens BSCWalletQR BSCWalletAddress country externalWalletProviders preferredCategories has2FA provider';
const USER_FIELDS =
  'id userName fullName avatar avatarColor email verify balanceBNB BSCTokens BSCWalletQR BSCWalletAddress country linkedArtistId subscriptionDateEnd subscriptionTypeId subscriptionCanceled subscriptionPeriod instantLiveId externalWalletProviders preferredCategories has2FA provider';

const INSTANT_LIVE = { isInstant: true, timezone: 'CST', date: '12/25/2026', time: '20:00' };

let site, graph;
beforeAll(async () => {
  graph = await testing.startFacebookStandIn();
  site = await testing.startTestSite(graph.env);
});
afterAll(() => Promise.all([site.close(), graph.close()]));

const post = async (url, as, body) => (await site.call('POST', url, { as, body })).json();
const signedIn = (as) => ({ as });
const guest = () => ({});
const withRefreshToken = ({ refreshToken }) => ({ headers: { 'x-refresh-token': refreshToken } });

async function withSubscription(as) {
  const accessEnds = new Date(site.platform.now().getTime() + 86_400_000);
  await site.platform.db.transaction((tx) =>
    setSubscription(tx, { userId: as.id, period: 'Month', accessEnds }),
  );
  return { as };
}

async function withComment(as) {
  const id = await createTestItem(site, { kind: 'blog' });
  const { _id } = await post(`/comment/${id}`, as, { message: 'Bravo', entity: 'Blogs' });
  return { as, path: { id, commentId: _id }, query: { page: '1', entity: 'Blogs', entityId: id } };
}

/** A row is the call, what a fresh user sends (`path` fills the braces), and the answer. */
const CALLS = [
  [
    'GET /api/user/currency',
    signedIn,
    { currency: { value: 1, symbol: '$', name: 'US Dollar', id: 'USD', lastSync: number } },
  ],
  [
    'GET /api/user/checkSubs',
    withSubscription,
    { data: { dateEnd: text, subscriptionType: { _id: text, title: text }, canceled: false } },
  ],
  [
    'GET /api/user/countries',
    guest,
    { result: expect.arrayContaining([{ code: 'US', name: 'United States' }]) },
  ],
  [
    'GET /api/search/recent',
    () => ({ query: { contentType: 'Video', limit: '16' } }),
    { data: list },
  ],
  ['PUT /api/user/changeCountry', () => ({ body: { country: 'DE' } }), { country: 'DE' }],
  ['POST /api/user/updateBalance', signedIn, { balance: { GLOW: number, BNB: number } }],
  ['GET /api/live/active', guest, { active: flag }],
  ['POST /api/auth/sign-out', signedIn, {}],
  [
    'POST /api/auth/refresh',
    withRefreshToken,
    { accessToken: text, refreshToken: text, statusCode: 200 },
  ],
  [
    'POST /api/content/views',
    ({ accessToken }) => ({ headers: { 'x-auth-token': accessToken }, body: { views: [] } }),
    {},
  ],
  ['GET /api/buytoken/price', guest, { price: number, priceChange24h: number }],
  ['GET /api/buytoken/bnb-price', guest, { bnbPrice: number }],
  [
    'POST /auth/2fa/candidate/',
    ({ id }) => ({ body: { userId: id, subject: 'SIGN_IN' } }),
    { reqId: text },
  ],
  [
    'PATCH /auth/2fa/candidate/{reqId}',
    ({ id }) => ({ path: { reqId: randomUUID() }, body: { userId: id } }),
    { newReqId: text },
  ],
  ['POST /auth/sign-up/', () => ({ body: signUpBody() }), {}],
  [
    'POST /auth/log-in',
    ({ email, password }) => ({
      body: { emailOrName: email, password, OTP: '', reqId: null, remember: true },
    }),
    { data: { accessToken: text } },
  ],
  ['POST /auth/forgot-pass', ({ email }) => ({ body: { email } }), {}],
  [
    'POST /auth/reset-pass',
    async ({ email }) => {
      await post('/auth/forgot-pass', null, { email });
      return { body: { password: 'battery staple', token: await mailedToken(site, email) } };
    },
    {},
  ],
  ['POST /auth/sign-out', signedIn, {}],
  ['POST /auth/2fa/setup', signedIn, { provider: 'EMAIL', reqId: text }],
  [
    'POST /auth/2fa/',
    async (as) => {
      const { provider, reqId } = await post('/auth/2fa/setup', as, {});
      return { as, body: { provider, reqId, OTP: await mailedCode(site, as.email) } };
    },
    { backupCodes: list },
  ],
  [
    'POST /auth/2fa/disable/',
    async (as) => {
      const { code } = await enableTwoFactor(site, as);
      const { reqId } = await post('/auth/2fa/request/', as, { subject: 'CONFIG_DELETE' });
      return { as, body: { reqId, OTP: await code() } };
    },
    { has2FA: false },
  ],
  [
    'POST /auth/2fa/request/',
    (as) => ({ as, body: { subject: 'CONFIRM_PAYMENT' } }),
    { reqId: text },
  ],
  [
    'GET /auth/2fa/check',
    ({ email }) => ({ query: { email, fbId: '1' } }),
    { has2FA: false, _id: null, provider: null },
  ],
  [
    'POST /auth/provider/facebook',
    async () => {
      await createTestUser(site, { facebookId: '1' });
      return { body: { access_token: 'our-app:1', fbId: '1', source: 'web' } };
    },
    { accessToken: text, provider: true },
  ],
  ['POST /tv/auth/refresh', withRefreshToken, { token: text, refreshToken: text }],
  [
    'GET /comment/{id}',
    withComment,
    { data: [{ _id: text, message: 'Bravo', replies: [] }], total: 1 },
  ],
  [
    'POST /comment/{id}',
    async (as) => ({ ...(await withComment(as)), body: { message: 'Encore', entity: 'Blogs' } }),
    { _id: text, message: 'Encore' },
  ],
  [
    'PUT /comment/edit/{commentId}',
    async (as) => ({ ...(await withComment(as)), body: { message: 'Brava' } }),
    {},
  ],
  ['DELETE /comment/delete/{commentId}', withComment, {}],
  [
    'POST /event/create',
    async (as) => ({ ...(await withSubscription(as)), body: INSTANT_LIVE }),
    { _id: text },
  ],
  [
    'POST /event/{id}/stop/',
    async (as) => {
      await withSubscription(as);
      return { as, path: { id: (await post('/event/create', as, INSTANT_LIVE))._id } };
    },
    {},
  ],
  ['DELETE /subscription/cancel', withSubscription, { error: null, access_ends: text }],
];

test.each(CALLS)('%s', async (call, prepare, expected) => {
  const [method, pattern] = call.split(' ');
  const { path, ...options } = await prepare(await createTestUser(site));
  const answer = await site.call(
    method,
    pattern.replace(/\{(\w+)\}/g, (_all, name) => path[name]),
    options,
  );
  expect({ status: answer.statusCode, body: answer.json() }).toMatchObject({
    status: 200,
    body: expected,
  });
});

test('a login by form data answers every stated field, and so does the user', async () => {
  const { email, password } = await createTestUser(site);
  const login = await site.call('POST', '/auth/log-in', {
    body: String(new URLSearchParams({ emailOrName: email, password, remember: 'true' })),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  });
  const { data } = login.json();
  expect(Object.keys(data)).toEqual(expect.arrayContaining(LOGIN_FIELDS.split(' ')));
  const user = (await site.call('GET', '/api/user/me', { as: data })).json().data;
  expect(Object.keys(user)).toEqual(expect.arrayContaining(USER_FIELDS.split(' ')));
  expect(user).toMatchObject({
    verify: true,
    balanceBNB: number,
    BSCTokens: number,
    has2FA: false,
    provider: false,
  });
});
