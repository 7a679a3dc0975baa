import { describe, expect, test } from '@jest/globals';
import { answer, refusal, startTab, unreachable } from '../../testing';
import { CallFailed, createTransport } from '.';

const expired = refusal(401, 401004, 'Expired', { details: { canBeRefreshed: true } });
const ENDED = '/login?error-code=401002';

/** A server that takes only its newest token. */
function rotateTokens(server) {
  let issued = 1;
  let valid = 'none';
  server.on('POST /api/auth/refresh', () => ({
    accessToken: (valid = `token-${++issued}`),
    statusCode: 200,
  }));
  server.on('GET /thing', ({ headers }) =>
    headers.authorization === `Bearer ${valid}` ? { ok: true } : expired,
  );
  return () => (valid = 'none');
}

const get = (tab) => tab.services.http.request({ url: '/thing' }).catch((error) => error);

describe('headers', () => {
  test.each([
    ['bearer', { authorization: 'Bearer token-1' }],
    ['x-auth-token', { 'x-auth-token': 'token-1' }],
    ['cms', { jwt: 'token-1' }],
  ])('%s mode sends the token its way, and no other', async (headerMode, sent) => {
    const tab = await startTab([], { user: {}, site: { headerMode } });
    const { accept, ...headers } = tab.server.calls()[0].headers;
    expect(headers).toEqual({ ...sent, 'accept-language': 'en' });
  });

  test('a script can add basic credentials to the CMS mode', async () => {
    let seen;
    const adapter = async (config) => (
      (seen = config),
      { status: 200, data: {}, headers: {}, config }
    );
    const basicAuth = { username: 'editor', password: 'secret' };
    await createTransport({ headerMode: () => 'cms', basicAuth, adapter })(
      { url: '/thing' },
      'abc',
    );
    expect([seen.auth, seen.headers.jwt]).toEqual([basicAuth, 'abc']);
  });
});

describe('the error catalogue', () => {
  test.each([
    [{ data: { details: { errorCode: 7 } }, details: { errorCode: 8 } }, 7],
    [{ details: { errorCode: 8 }, errorCode: 9 }, 8],
    [{ errorCode: '9' }, 9],
    ['<html>', undefined],
  ])('reads the code of %j', (body, code) =>
    expect(new CallFailed(400, body).errorCode).toBe(code),
  );

  test.each([
    [refusal(409, 409001, 'That name is taken.'), 'That name is taken.'],
    [answer(400, { data: { error: 'Email is taken.' } }), 'Email is taken.'],
    [answer(418), 'Oops, some error occurs'],
    [answer(502, { message: 'upstream 10.0.0.3 is down' }), 'Oops, some server error occurs'],
    [unreachable, 'The site cannot be reached. Check your connection and try again.'],
  ])('logs and throws failure %#', async (given, message) => {
    const tab = await startTab([]);
    tab.server.on('GET /thing', given);
    expect((await get(tab)).message).toBe(message);
    expect(tab.warnings).toEqual([message]);
  });

  test('401001 is neither logged nor the end of the session', async () => {
    const tab = await startTab([], { user: {} });
    tab.server.on('GET /thing', refusal(401, 401001));
    expect((await get(tab)).errorCode).toBe(401001);
    await tab.advance(0);
    expect([tab.warnings, tab.loaded]).toEqual([[], []]);
  });

  test.each([
    ['401002', refusal(401, 401002), undefined],
    [
      '401004 that cannot be refreshed',
      refusal(401, 401004, '', { details: { canBeRefreshed: false } }),
      undefined,
    ],
    ['a refused refresh', expired, refusal(401, 401002)],
    ['a refresh that answers statusCode 401', expired, { statusCode: 401 }],
  ])('%s ends the session, once', async (_, given, refreshed) => {
    const tab = await startTab([], { user: {} });
    tab.server.on('GET /thing', given);
    tab.server.on('POST /api/auth/refresh', refreshed);
    await Promise.all([get(tab), get(tab)]);
    await tab.advance(0);
    expect(tab.loaded).toEqual([ENDED]);
    expect(tab.services.session.accessToken()).toBeNull();
  });
});

describe('refreshing', () => {
  test('many expired calls in two tabs cause one refresh, and all are retried without navigating', async () => {
    const first = await startTab([], { user: {} });
    const second = await startTab([], { browser: first.browser });
    rotateTokens(first.server);
    const answers = await Promise.all([first, first, first, second, second].map(get));
    expect(answers).toEqual(Array(5).fill({ ok: true }));
    expect(first.server.calls('POST /api/auth/refresh')).toHaveLength(1);
    expect([first.visited, first.loaded, second.loaded]).toEqual([[], [], []]);
  });

  test('the next refresh waits until 1500 ms have passed', async () => {
    const tab = await startTab([], { user: {} });
    const expire = rotateTokens(tab.server);
    await get(tab);
    expire();
    const later = get(tab);
    await tab.advance(1499);
    expect(tab.server.calls('POST /api/auth/refresh')).toHaveLength(1);
    await tab.advance(1);
    expect(await later).toEqual({ ok: true });
  });

  test('a refresh that cannot reach the server keeps the session', async () => {
    const tab = await startTab([], { user: {} });
    tab.server.on('GET /thing', expired);
    tab.server.on('POST /api/auth/refresh', unreachable);
    expect((await get(tab)).status).toBe(0);
    rotateTokens(tab.server);
    expect(await get(tab)).toEqual({ ok: true });
  });

  test('a refresh that lands after a sign-out does not sign back in', async () => {
    const tab = await startTab([], { user: {} });
    tab.server.on('GET /thing', expired);
    tab.server.on(
      'POST /api/auth/refresh',
      () => (tab.services.session.clear(), { accessToken: 'late' }),
    );
    await get(tab);
    expect(tab.services.session.accessToken()).toBeNull();
  });
});
