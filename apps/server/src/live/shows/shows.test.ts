import sharp from 'sharp';
import {
  buyTestTicket,
  createTestHost,
  createTestUser,
  showBody,
  mailTo,
  startTestSite,
} from '../../testing';
import { openVenue } from './lifecycle';
import { closeOverdueShows } from './overdue';

let site, host;
beforeAll(async () => (site = await startTestSite()));
beforeEach(async () => (host = await createTestHost(site)));
afterAll(() => site.close());

const create = (changes, as = host) =>
  site.call('POST', '/event/create', { as, body: showBody(changes) });
const announce = async (changes) => (await create(changes)).json()._id;
const show = async (id) => (await site.call('GET', `/api/programs/${id}`)).json().data;
const edit = (id, changes) =>
  site.call('PUT', `/api/events/${id}`, { as: host, body: showBody(changes) });
const me = async (as) => (await site.call('GET', '/api/user/me', { as })).json().data;
const subjects = async (user) =>
  (await mailTo(site, user.email))
    .map(({ subject }) => subject)
    .filter((subject) => subject.startsWith('Evening Set'));

const ticketHolder = (id) => buyTestTicket(site, id);

test('hosting needs a plan, and an event answers only to its host', async () => {
  const stranger = await createTestUser(site);
  expect((await create({}, stranger)).json().error).toBe('You need subscription to start stream');
  const id = await announce();
  for (const call of [
    'GET /api/events/#',
    'GET /api/events/#/ingest',
    'POST /api/events/#/ingest/reset',
    'POST /api/events/#/cancel',
    'POST /event/#/stop/',
  ]) {
    expect([
      call,
      (await site.call(...call.replace('#', id).split(' '), { as: stranger })).statusCode,
    ]).toEqual([call, 403]);
  }
});

test('a user has one instant live, until it is stopped', async () => {
  const instant = {
    isInstant: true,
    timezone: 'IST',
    ianaTimezone: 'Asia/Kolkata',
    date: '12/25/2026',
  };
  const [id, again] = await Promise.all([announce(instant), announce(instant)]);
  expect([again, (await me(host)).instantLiveId]).toEqual([id, id]);
  expect(await show(id)).toMatchObject({ timezone: 'Asia/Kolkata', access: 'free' });
  await site.call('POST', `/event/${id}/stop/`, { as: host });
  expect((await me(host)).instantLiveId).toBeNull();
  expect(await show(id)).toMatchObject({ state: 'ended', unlisted: true });
});

test.each([
  ['before a clock change', 'America/New_York', '03/11/2090', '10:00', '2090-03-11T15:00:00.000Z'],
  ['on its far side', 'America/New_York', '03/13/2090', '10:00', '2090-03-13T14:00:00.000Z'],
  [
    'in the hour that comes twice',
    'Europe/Berlin',
    '2090-10-29',
    '02:30',
    '2090-10-29T00:30:00.000Z',
  ],
  ['in a zone of 45 minutes', 'Asia/Kathmandu', '2090-01-01', '00:10', '2089-12-31T18:25:00.000Z'],
])('an event %s keeps its time', async (_name, timezone, date, time, startsAt) => {
  const { data } = (
    await site.call('GET', `/api/events/${await announce({ timezone, date, time })}`, { as: host })
  ).json();
  expect(data).toMatchObject({ startsAt, values: { time, timezone } });
});

test.each([
  [
    { timezone: 'America/New_York', date: '2090-03-12', time: '02:30' },
    'time',
    'go forward on 2090-03-12 and skip 02:30',
  ],
  [{ timezone: 'Australia/Lord_Howe', date: '2090-10-01', time: '02:15' }, 'time', 'skip 02:15'],
  [{ timezone: 'CST' }, 'timezone', 'more than one place'],
  [{ date: '2020-01-01' }, 'date', 'already passed'],
  [{ date: '02/30/2090' }, 'date', 'real date'],
  [{ title: 'Hi' }, 'title', 'at least 3'],
  [{ payPerView: true, coins: 0 }, 'coins', 'at least 1'],
])('%j is refused with the reason', async (changes, field, reason) => {
  const answer = await create(changes);
  expect([answer.statusCode, answer.json().details.fields[field]]).toEqual([
    400,
    expect.stringContaining(reason),
  ]);
});

test('a private event opens by its link alone', async () => {
  const [secret, open] = [
    await announce({ title: 'Xylophone Secret', isPrivate: true }),
    await announce({ title: 'Xylophone Open' }),
  ];
  expect(await show(secret)).toMatchObject({ title: 'Xylophone Secret' });
  for (const url of ['/api/programs?limit=100', '/api/search?q=xylophone', '/sitemap.xml']) {
    const { body } = await site.call('GET', url);
    expect([url, body.includes(open), body.includes(secret)]).toEqual([url, true, false]);
  }
});

test('editing keeps sold tickets, and only a new time is mailed', async () => {
  const sale = { payPerView: true, price: '4,99' };
  const id = await announce(sale);
  const [fan] = [await ticketHolder(id), await ticketHolder(id)];
  expect((await edit(id, { ...sale, ticketLimit: 1 })).json().error).toMatch(
    '2 tickets are already taken',
  );
  await edit(id, { ...sale, ticketLimit: 5, timezone: 'Europe/London', time: '21:00' });
  expect(await show(id)).toMatchObject({ ticketsLeft: 3, price: { cents: 499 } });
  expect(await subjects(fan)).toEqual([]);
  await edit(id, { ...sale, ticketLimit: 3, time: '21:30' });
  expect(await show(id)).toMatchObject({ ticketsLeft: 1, startsAt: '2090-06-01T21:30:00.000Z' });
  expect(await subjects(fan)).toEqual(['Evening Set has a new time']);
});

test.each(['/api/events/#/cancel', '/event/#/stop'])(
  '%s refunds a show that never aired, once',
  async (path) => {
    const id = await announce({ payPerView: true, coins: 40 });
    const fan = await ticketHolder(id);
    expect((await me(fan)).BSCTokens).toBe(960);
    await Promise.all([1, 2].map(() => site.call('POST', path.replace('#', id), { as: host })));
    await site.platform.jobs.drain(/owed-refunds/);
    expect([(await me(fan)).BSCTokens, (await me(host)).BSCTokens, (await show(id)).state]).toEqual(
      [1000, 0, 'cancelled'],
    );
    expect(await subjects(fan)).toEqual(['Evening Set is cancelled']);
  },
);

test('a stale form does not move a show back', async () => {
  const url = `/api/events/${await announce({ time: '20:00' })}`;
  const { values: startedFrom } = (await site.call('GET', url, { as: host })).json().data;
  const save = async (changes) =>
    (
      await site.call('PUT', url, { as: host, body: { ...startedFrom, ...changes, startedFrom } })
    ).json();
  await save({ time: '21:30' });
  expect((await save({ title: 'Late Set' })).data.values).toMatchObject({
    title: 'Late Set',
    time: '21:30',
  });
  expect((await save({ time: '22:00' })).details.fields.date).toContain('at 21:30');
});

test('a poster is cut to 2:3', async () => {
  const id = await announce();
  const body = await sharp({ create: { width: 90, height: 90, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await site.call('PUT', `/api/events/${id}/artwork`, {
    as: host,
    body,
    headers: { 'content-type': 'image/png' },
  });
  expect((await show(id)).artwork).toMatchObject({ width: 60, height: 90 });
});

test('a calendar file keeps a title as text', async () => {
  const id = await announce({ title: 'Loud; "live", <b>', description: 'One\nEND:VEVENT' });
  const lines = (await site.call('GET', `/api/programs/${id}/calendar.ics`)).body.split('\r\n');
  expect(lines).toEqual(
    expect.arrayContaining(['DTSTART:20900601T200000Z', 'SUMMARY:Loud\\; "live"\\, <b>']),
  );
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
});

test('a reminder is mailed once before the start, and a show that never begins is cancelled', async () => {
  const [date, time] = new Date(site.platform.now().getTime() + 3600_000)
    .toISOString()
    .slice(0, 16)
    .split('T');
  const id = await announce({ date, time, payPerView: true, coins: 5 });
  const instant = await announce({ isInstant: true });
  const fan = await ticketHolder(id);
  await site.call('PUT', `/api/reminders/${id}`, { as: fan });
  const minutesLater = async (minutes) => {
    site.advance(minutes * 60_000);
    const queue = { name: 'reminders-mail', retries: 0, retryDelayS: 0, timeLimitS: 60 };
    await site.platform.db.transaction((tx) => site.platform.jobs.enqueue(tx, queue, {}));
    await site.platform.jobs.drain();
    await closeOverdueShows(openVenue(site.platform, site.checkout));
    await site.platform.jobs.drain(/owed-refunds/);
    return [(await show(instant)).state, (await show(id)).state, ...(await subjects(fan))];
  };
  expect(await minutesLater(20)).toEqual(['upcoming', 'upcoming']);
  expect(await minutesLater(30)).toEqual(['ended', 'upcoming', 'Evening Set starts soon']);
  expect(await minutesLater(120)).toEqual(['ended', 'upcoming', 'Evening Set starts soon']);
  expect(await minutesLater(24 * 60)).toEqual([
    'ended',
    'cancelled',
    'Evening Set is cancelled',
    'Evening Set starts soon',
  ]);
});

test('a show that waits for approval outlasts its start, and is not taken for one that was removed', async () => {
  site.site.hosting = { who: 'members', approval: true };
  const id = await announce({ isInstant: true });
  site.site.hosting.approval = false;
  site.advance(60_000);
  await closeOverdueShows(openVenue(site.platform, site.checkout));
  expect((await site.call('GET', `/api/events/${id}`, { as: host })).json().data).toMatchObject({
    state: 'upcoming',
    approval: { status: 'waiting' },
  });
});
