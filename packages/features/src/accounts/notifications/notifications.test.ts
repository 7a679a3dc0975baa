/** @jest-environment jsdom */
import { describe, expect, jest, test } from '@jest/globals';
import { startTab, unreachable } from '../../testing';
import { mountHook } from '../../testing/mountHook';
import { useBell, useNotifications, useNotificationSettings, useUnsubscribe } from '.';
import { UNREAD_CHECK_INTERVAL_MS } from './list';

const ALL = { site: true, mail: true, push: true };
const SUBSCRIPTION = { endpoint: 'https://push.example.test/1', keys: { p256dh: 'a', auth: 'b' } };
const PUT = 'PUT /api/push/device';
const PATCH = 'PATCH /api/notifications/choices';

function fakePush(answer = 'granted', permission = 'default') {
  return {
    permission: () => permission,
    ask: async () => (permission = answer),
    subscribe: jest.fn(async () => SUBSCRIPTION),
    unsubscribe: jest.fn(async () => undefined),
  };
}

async function open(hook, { push = fakePush(), ...options } = {}) {
  const tab = await startTab([], { user: {}, services: { push }, ...options });
  const choices = { announced: ALL, live: { ...ALL }, published: ALL };
  tab.server.on('GET /api/notifications/choices', () => ({
    data: JSON.parse(JSON.stringify(choices)),
  }));
  tab.server.on('GET /api/notifications/unread', { count: 2 });
  tab.server.on('GET /api/push/key', { publicKey: 'key' });
  tab.server.on(PUT, {});
  tab.server.on('DELETE /api/push/device', {});
  options.prepare?.(tab.server);
  return { ...tab, ...(await mountHook(tab, hook)), push, choices };
}

test('the bell counts what is unread, and looks again', async () => {
  const tab = await open(useBell);
  expect(tab.now().unread).toBe(2);
  tab.server.on('GET /api/notifications/unread', { count: 3 });
  await tab.run(undefined, UNREAD_CHECK_INTERVAL_MS);
  expect(tab.now().unread).toBe(3);
});

test('seeing the list clears the bell as far as its newest entry, which stays marked', async () => {
  const at = '2026-06-15T17:00:00.000Z';
  const tab = await open(() => ({ ...useBell(), ...useNotifications() }), {
    prepare(server) {
      server.on('GET /api/notifications/feed', { data: [{ _id: 'n', at, read: false }], total: 1 });
      server.on('POST /api/notifications/read', () => {
        server.on('GET /api/notifications/unread', { count: 0 });
        return {};
      });
    },
  });
  await tab.run();
  expect(tab.server.calls('POST /api/notifications/read').map(({ body }) => body)).toEqual([
    { upTo: at },
  ]);
  expect([tab.now().unread, tab.now().feed.items[0].read]).toEqual([0, false]);
});

describe('a choice', () => {
  const mail = (on) => ({ kind: 'live', way: 'mail', on });

  test('shows at once, and quick presses are saved in their order', async () => {
    const tab = await open(useNotificationSettings);
    tab.server.on(PATCH, async ({ body }) => {
      await new Promise((done) => setTimeout(done, 100));
      return { data: { ...tab.choices, live: { ...ALL, mail: body.on } } };
    });
    await tab.run(({ onChoose }) => [false, true, false].forEach((on) => onChoose(mail(on))));
    expect([tab.now().choices.data.live.mail, tab.server.calls(PATCH).length]).toEqual([false, 1]);
    await tab.run(undefined, 400);
    expect(tab.server.calls(PATCH).map(({ body }) => body.on)).toEqual([false, true, false]);
    expect(tab.now().choices.data.live.mail).toBe(false);
  });

  test.each([true, false])('whose answer is lost ends as the server has it: %s', async (stored) => {
    const tab = await open(useNotificationSettings);
    tab.choices.live.mail = stored;
    tab.server.on(PATCH, unreachable);
    await tab.run(({ onChoose }) => onChoose(mail(false)));
    expect([tab.now().choices.data.live.mail, tab.toasts().length]).toEqual([stored, 1]);
  });
});

describe('push', () => {
  test('is turned on and off', async () => {
    const tab = await open(useNotificationSettings);
    expect([tab.now().push, tab.server.calls(PUT)]).toEqual(['off', []]);
    await tab.run(({ onPush }) => onPush(true));
    expect([tab.now().push, tab.server.calls(PUT)[0].body]).toEqual(['on', SUBSCRIPTION]);
    await tab.run(({ onPush }) => onPush(false));
    expect([tab.now().push, tab.server.calls('DELETE /api/push/device').length]).toEqual([
      'off',
      1,
    ]);
    expect(tab.push.unsubscribe).toHaveBeenCalled();
  });

  test('is renewed on the next visit, but not for somebody else', async () => {
    const first = await open(useNotificationSettings);
    await first.run(({ onPush }) => onPush(true));
    const { browser, push } = first;
    await open(useBell, { browser, push });
    expect(first.server.calls(PUT)).toHaveLength(2);
    const other = await open(useNotificationSettings, { browser, push, user: { id: 'other' } });
    expect([other.now().push, first.server.calls(PUT).length]).toEqual(['off', 2]);
  });

  test.each([
    ['denied', 'blocked'],
    ['default', 'off'],
  ])('that the browser answers with %s is %s', async (answer, state) => {
    const tab = await open(useNotificationSettings, { push: fakePush(answer) });
    await tab.run(({ onPush }) => onPush(true));
    expect([tab.now().push, tab.server.calls(PUT)]).toEqual([state, []]);
  });

  test('stays off, and says why, when the browser has no push service', async () => {
    const tab = await open(useNotificationSettings);
    tab.push.subscribe.mockRejectedValue(new Error('No service'));
    await tab.run(({ onPush }) => onPush(true));
    expect([tab.now().push, tab.toasts()]).toEqual([
      'off',
      ['This browser could not reach its push service.'],
    ]);
  });
});

test('an unsubscribe link does nothing until its button is pressed', async () => {
  const tab = await open(() => useUnsubscribe('following~a~b'), { user: undefined });
  tab.server.on('POST /api/unsubscribe/following~a~b', {});
  expect([tab.now().list, tab.server.calls()]).toEqual(['following', []]);
  await tab.run(({ onUnsubscribe }) => onUnsubscribe());
  expect(tab.now().submission.status).toBe('succeeded');
});
