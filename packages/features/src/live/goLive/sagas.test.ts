import { modalEnded } from '../../runtime/modals';
import { refusal, refusalFor, startTab, unreachable } from '../../testing';
import { goLiveFeature, goLivePressed } from './sagas';

const NO_PLAN = { subscriptionTypeId: null, subscriptionDateEnd: null, instantLiveId: null };
const SUBSCRIBER = { ...NO_PLAN, subscriptionTypeId: 'month' };

const hosted = (state) => ({
  data: { values: { title: 'Gig' }, state, ticketsSold: 2, shortOfMinutes: 5 },
});

async function press(user, answer = { _id: 'show' }, show = hosted('live')) {
  const tab = await startTab([goLiveFeature], { user });
  tab.server.on('POST /event/create', answer);
  tab.server.on('POST /event/show/stop/', answer);
  tab.server.on('GET /api/events/show', show);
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

const RUNNING = { ...NO_PLAN, instantLiveId: 'show' };
const stops = (tab) => tab.server.calls('POST /event/show/stop/').length;
const reply = (tab, outcome) => tab.send(modalEnded({ id: tab.modal().id, outcome }));

test.each(['live', 'upcoming'])(
  'a show that is %s is stopped once the host agrees, even on a plan that has lapsed',
  async (state) => {
    const tab = await press(RUNNING, undefined, hosted(state));
    expect([tab.modal().kind, tab.modal().props, stops(tab)]).toEqual([
      'stopLive',
      { title: 'Gig', state, ticketsSold: 2, shortOfMinutes: 5 },
      0,
    ]);
    await reply(tab, 'success');
    expect([stops(tab), tab.user().instantLiveId, tab.visited, tab.modal()]).toEqual([
      1,
      null,
      [],
      undefined,
    ]);
  },
);

test.each(['reject', 'skip'])('the show goes on after a %s', async (outcome) => {
  const tab = await press(RUNNING);
  await reply(tab, outcome);
  expect([stops(tab), tab.user().instantLiveId, tab.toasts()]).toEqual([0, 'show', []]);
});

test.each([
  ...['replay', 'ended', 'cancelled'].map((state) => [state, hosted(state)]),
  ['gone', refusal(404, 'That event was not found.')],
])('a stale page is told that the show is over, and asks nothing (%s)', async (_state, show) => {
  const tab = await startTab([goLiveFeature], { user: RUNNING });
  tab.server.on('GET /api/events/show', show);
  await tab.send(goLivePressed());
  expect([tab.modal(), stops(tab), tab.user().instantLiveId, tab.toasts()]).toEqual([
    undefined,
    0,
    null,
    [expect.stringMatching('had already ended')],
  ]);
});

test.each([
  ['starting', null, unreachable],
  ['reading the show', 'show', unreachable],
  ['stopping', 'show', hosted('live')],
])('a failure in %s says so, and changes nothing', async (_step, instantLiveId, show) => {
  const tab = await press({ ...SUBSCRIBER, instantLiveId }, unreachable, show);
  if (tab.modal()) await reply(tab, 'success');
  expect([tab.user().instantLiveId, tab.visited, tab.toasts()]).toEqual([
    instantLiveId,
    [],
    [expect.stringMatching('cannot be reached')],
  ]);
});

test('a plan that only the server knows to be over offers an upgrade', async () => {
  expect((await press(SUBSCRIBER, refusalFor('planNeeded'))).modal().kind).toBe('needSubscribe');
});
