import { beforeEach, expect, jest, test } from '@jest/globals';
import { answer, createFakeBrowser, refusal, unreachable } from '../../testing';
import { createSessionKeeper, createTransport } from '.';

const REFRESH = 'POST /api/auth/refresh';
const ANSWER_MS = 200;
let jar, server;

const advance = (ms) => jest.advanceTimersByTimeAsync(ms);
const refreshes = () => server.calls(REFRESH).length;
const answerSlowly = (give) =>
  server.on(REFRESH, () => new Promise((done) => setTimeout(() => done(give()), ANSWER_MS)));

/** One tab's keeper, with no store. `told` gains each caller's token, or its failure's status. */
function openTab(ownJar = jar) {
  const transport = createTransport({ headerMode: () => 'bearer', adapter: server.adapter });
  const keeper = createSessionKeeper(ownJar, transport, () => Date.now());
  const [told, ended] = [[], jest.fn()];
  keeper.onEnded(ended);
  const renew = (expired) =>
    void keeper.renew(expired).then(
      (token) => told.push(token),
      (error) => told.push(error.status ?? error.message),
    );
  return { keeper, told, ended, renew };
}

beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2026-06-15T18:00:00Z') });
  ({ jar, server } = createFakeBrowser());
  jar.write({ accessToken: 'token-0', remember: true, refreshedAtMs: 0 });
  answerSlowly(() => ({ accessToken: `token-${refreshes()}`, statusCode: 200 }));
});

test('the first refresh starts at once, and those who ask meanwhile share it', async () => {
  const tab = openTab();
  tab.renew('token-0');
  await advance(ANSWER_MS - 1);
  tab.renew('token-0');
  tab.renew('token-0');
  expect([refreshes(), tab.told]).toEqual([1, []]);
  await advance(1);
  expect([refreshes(), tab.told]).toEqual([1, ['token-1', 'token-1', 'token-1']]);
  expect(jar.read()).toEqual({ accessToken: 'token-1', remember: true, refreshedAtMs: Date.now() });
});

test('a second tab waits for the lock, and takes the token that the first one stored', async () => {
  const [first, second] = [openTab(), openTab()];
  first.renew('token-0');
  second.renew('token-0');
  await advance(ANSWER_MS - 1);
  expect([refreshes(), second.told]).toEqual([1, []]);
  await advance(1);
  expect([refreshes(), first.told, second.told]).toEqual([1, ['token-1'], ['token-1']]);
});

test.each([
  ['just now', 0, 1500],
  ['a second ago', -1000, 500],
  ['by a clock that has since been set back an hour', 3_600_000, 1500],
])('after any tab’s refresh %s, the next one waits', async (_, offsetMs, waitMs) => {
  jar.write({ ...jar.read(), refreshedAtMs: Date.now() + offsetMs });
  const [first, second] = [openTab(), openTab()];
  first.renew('token-0');
  await advance(waitMs - 1);
  second.renew('token-0');
  expect(refreshes()).toBe(0);
  await advance(1);
  expect(refreshes()).toBe(1);
  await advance(5000);
  expect([refreshes(), first.told, second.told]).toEqual([1, ['token-1'], ['token-1']]);
});

test.each([
  ['a lost answer', unreachable, 0],
  ['a server error', answer(502), 502],
  ['too many calls', refusal(429, 429001), 429],
])('%s fails all who wait, keeps the session and frees the lock', async (_, given, status) => {
  const [tab, other] = [openTab(), openTab()];
  answerSlowly(() => given);
  tab.renew('token-0');
  tab.renew('token-0');
  await advance(ANSWER_MS);
  expect([refreshes(), tab.told, jar.read().accessToken]).toEqual([1, [status, status], 'token-0']);
  expect(tab.ended).not.toHaveBeenCalled();

  answerSlowly(() => ({ accessToken: 'second try', statusCode: 200 }));
  other.renew('token-0');
  tab.renew('token-0');
  await advance(ANSWER_MS);
  expect([other.told, tab.told.at(-1)]).toEqual([['second try'], 'second try']);
});

test.each([
  ['a 401', refusal(401, 401002)],
  ['statusCode 401 in a 200', { accessToken: 'unused', statusCode: 401 }],
  ['an answer with no token', null],
])('%s ends the session once, and fails all who wait', async (_, given) => {
  const tab = openTab();
  answerSlowly(() => given);
  tab.renew('token-0');
  tab.renew('token-0');
  await advance(ANSWER_MS);
  expect([tab.told, tab.ended.mock.calls.length]).toEqual([[401, 401], 1]);
});

test.each([
  ['a sign-out', (keeper) => keeper.clear(), null],
  ['another login', (keeper) => keeper.begin('other', false), 'other'],
])('%s during the refresh is not undone', async (_, change, kept) => {
  const tab = openTab();
  tab.renew('token-0');
  await advance(1);
  change(tab.keeper);
  await advance(ANSWER_MS);
  expect([refreshes(), tab.keeper.accessToken()]).toEqual([1, kept]);
});

test('a session that went while the lock was awaited is not refreshed', async () => {
  const tab = openTab();
  tab.renew('token-0');
  tab.keeper.clear();
  await advance(0);
  expect([refreshes(), tab.told]).toEqual([0, [401]]);
});

test('a lock that fails is its caller’s failure, and the saga carries on', async () => {
  const lock = jest.fn(jar.lock).mockRejectedValueOnce(new Error('No lock'));
  const tab = openTab({ ...jar, lock });
  tab.renew('token-0');
  await advance(0);
  tab.renew('token-0');
  await advance(ANSWER_MS);
  expect(tab.told).toEqual(['No lock', 'token-1']);
});
