import { refusalFor, startTab, unreachable } from '../../testing';
import { goLiveFeature, goLivePressed } from './sagas';

const NO_PLAN = { subscriptionTypeId: null, subscriptionDateEnd: null, instantLiveId: null };
const SUBSCRIBER = { ...NO_PLAN, subscriptionTypeId: 'month' };

async function press(user, answer = { _id: 'show' }) {
  const tab = await startTab([goLiveFeature], { user });
  tab.server.on('POST /event/create', answer);
  tab.server.on('POST /event/show/stop/', answer);
  tab.store.dispatch(goLivePressed());
  await tab.send(goLivePressed());
  return tab;
}

test.each([
  ['a guest', undefined, 'needAuth'],
  ['a user with no plan', NO_PLAN, 'needSubscribe'],
  [
    'a user whose plan has run out',
    { ...NO_PLAN, subscriptionDateEnd: '2026-06-01T00:00:00Z' },
    'needSubscribe',
  ],
])('%s is asked for what is missing', async (_who, user, kind) => {
  const tab = await press(user);
  expect([tab.modal().kind, tab.server.calls('POST /event/create')]).toEqual([kind, []]);
});

test.each([
  ['a subscriber', SUBSCRIBER],
  [
    'a user who cancelled but has time left',
    { ...NO_PLAN, subscriptionDateEnd: '2026-07-01T00:00:00Z' },
  ],
])('%s opens one instant live, and lands on its play page', async (_who, user) => {
  const tab = await press(user);
  const now = new Date();
  const pad = (value) => String(value).padStart(2, '0');
  expect(tab.server.calls('POST /event/create').map(({ body }) => body)).toEqual([
    {
      isInstant: true,
      date: `06/${now.getDate()}/2026`,
      time: `${pad(now.getHours())}:${pad(now.getMinutes())}`,
      timezone: expect.stringMatching(/^[A-Z]{3}/),
      ianaTimezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
  ]);
  expect([tab.user().instantLiveId, tab.visited]).toEqual(['show', ['/program/show/play']]);
});

test('a running instant live is stopped, even on a plan that has lapsed', async () => {
  const tab = await press({ ...NO_PLAN, instantLiveId: 'show' });
  expect(tab.server.calls('POST /event/show/stop/')).toHaveLength(1);
  expect([tab.user().instantLiveId, tab.visited, tab.modal()]).toEqual([null, [], undefined]);
});

test.each([null, 'show'])(
  'a failure says so, and changes nothing (running: %s)',
  async (instantLiveId) => {
    const tab = await press({ ...SUBSCRIBER, instantLiveId }, unreachable);
    expect([tab.user().instantLiveId, tab.visited, tab.toasts()]).toEqual([
      instantLiveId,
      [],
      [expect.stringMatching('cannot be reached')],
    ]);
  },
);

test('a plan that only the server knows to be over offers an upgrade', async () => {
  expect((await press(SUBSCRIBER, refusalFor('planNeeded'))).modal().kind).toBe('needSubscribe');
});
