import { expect, test } from '@jest/globals';
import Fastify from 'fastify';
import { gunzipSync } from 'node:zlib';
import { BUSY_AT_ONCE, BUSY_FROM, repeatBusyAnswers, shareAnswer } from './busyAnswers';

function setUp() {
  const state = { nowMs: 0, version: 1, status: 200, made: 0, slow: undefined };
  const app = Fastify();
  repeatBusyAnswers(
    app,
    ({ headers }) => headers['accept-language'] ?? null,
    () => state.nowMs,
  );
  app.get('/:name', async (request, reply) => {
    if (request.url !== '/own') shareAnswer(reply);
    state.made++;
    await state.slow;
    return reply.code(state.status).header('x-kept', 'yes').send({ version: state.version });
  });
  const read = async (url = '/shared') => (await app.inject(url)).json().version;
  const rush = async (url = '/shared', headers = {}) => {
    for (let count = 0; count <= BUSY_FROM; count++) await app.inject({ url, headers });
    state.version++;
  };
  return { app, state, read, rush };
}

test('a quiet address is always answered afresh', async () => {
  const { state, read } = setUp();
  for (; state.version < 200; state.version++, state.nowMs += 60)
    expect(await read()).toBe(state.version);
});

test('a busy address is answered once a second, until it falls quiet', async () => {
  const { state, read, rush } = setUp();
  await rush();
  expect([await read(), await read('/other')]).toEqual([1, 2]);
  state.nowMs = 1000;
  expect(await read()).toBe(2);
  state.version = 3;
  expect(await read()).toBe(2);
  state.nowMs = 2000;
  expect(await read()).toBe(3);
  state.version = 4;
  expect(await read()).toBe(4);
});

test('an answer that is not declared shared, or is a failure, is never repeated', async () => {
  const { state, read, rush } = setUp();
  await rush('/own');
  expect(await read('/own')).toBe(2);
  state.status = 503;
  await rush();
  expect(await read()).toBe(3);
});

test('a crowd that comes before the first answer waits for it', async () => {
  const { state, read } = setUp();
  let finish;
  state.slow = new Promise((resolve) => (finish = resolve));
  const answers = [];
  while (answers.length < 3 * BUSY_AT_ONCE) {
    answers.push(read());
    await new Promise(setImmediate);
  }
  finish();
  expect([new Set(await Promise.all(answers)), state.made]).toEqual([new Set([1]), BUSY_AT_ONCE]);
});

test('a busy address keeps its last answer through a minute of outage', async () => {
  const { app, state, rush } = setUp();
  await rush();
  state.status = 503;
  const statuses = [];
  for (state.nowMs = 1000; state.nowMs <= 60_000; state.nowMs += 1000) {
    await rush();
    statuses.push((await app.inject('/shared')).statusCode);
  }
  expect(statuses).toEqual([...Array(59).fill(200), 503]);
});

test('a repeat has the first answer’s headers, its own id, and gzip only for those who take it', async () => {
  const { app, read, rush } = setUp();
  const call = { url: '/shared', headers: { 'accept-encoding': 'br, gzip' } };
  await rush(call.url, call.headers);
  const [first, second] = [await app.inject(call), await app.inject(call)];
  expect(String(gunzipSync(first.rawPayload))).toBe('{"version":1}');
  expect(first.headers).toMatchObject({
    'x-kept': 'yes',
    'content-encoding': 'gzip',
    'content-type': 'application/json; charset=utf-8',
  });
  expect(first.headers['x-request-id']).not.toBe(second.headers['x-request-id']);
  expect(await read()).toBe(2);
});

test('a repeat goes only to those who ask in its language, and says so', async () => {
  const { app, read, rush } = setUp();
  const call = { url: '/shared', headers: { 'accept-language': 'de' } };
  await rush(call.url, call.headers);
  const repeat = await app.inject(call);
  expect([repeat.json().version, repeat.headers.vary, await read()]).toEqual([
    1,
    'accept-language, accept-encoding',
    2,
  ]);
});
