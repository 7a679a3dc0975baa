import { sql } from 'drizzle-orm';
import { audienceOf } from '../../catalogue/entitlements';
import {
  createTestHost,
  createTestUser,
  showBody,
  eventually,
  giveTokens,
  openSocket,
  startTestSite,
} from '../../testing';

let site, sibling, origins, host, ann, bob, id;
beforeAll(async () => {
  site = await startTestSite();
  sibling = await site.startSibling();
  origins = await Promise.all(
    [site, sibling].map(({ http }) => http.listen({ host: '127.0.0.1', port: 0 })),
  );
});
beforeEach(async () => {
  [host, ann, bob] = [
    await createTestHost(site),
    await createTestUser(site),
    await createTestUser(site),
  ];
  id = (await site.call('POST', '/event/create', { as: host, body: showBody() })).json()._id;
});
afterAll(() => sibling.close().then(site.close));

const say = (as, text, more = {}) =>
  site.call('POST', `/api/rooms/${id}/messages`, { as, body: { text, ...more } });
const order = (as, body) => site.call('POST', `/api/rooms/${id}/moderation`, { as, body });

/** Joins through the second process unless told otherwise: writing always goes through the first. */
async function join(as, { after, process = 1 } = {}) {
  const client = await openSocket(
    `${origins[process]}/api/rooms/${id}/socket${after === undefined ? '' : `?after=${after}`}`,
    as,
  );
  const entries = () => client.received.flatMap((update) => update.entries ?? []);
  await eventually(() => expect(client.received[0].type).toBe('welcome'));
  return {
    ...client,
    entries,
    room: () => client.received.findLast((update) => update.room).room,
    reads: (...texts) =>
      eventually(() => expect(entries().map((entry) => entry.text ?? entry.kind)).toEqual(texts)),
  };
}

test('a room is closed to guests, and to those with no ticket', async () => {
  await site.call('PUT', `/api/events/${id}`, {
    as: host,
    body: showBody({ payPerView: true, coins: 5 }),
  });
  const url = `${origins[0]}/api/rooms/${id}/socket`;
  await expect(openSocket(url, null)).rejects.toThrow('401');
  const outsider = await openSocket(url, ann);
  expect([(await outsider.closed).code, outsider.received]).toEqual([4403, []]);
  expect((await say(ann, 'Let me in')).statusCode).toBe(403);
});

test('messages cross processes once each, and a reconnection leaves no gap', async () => {
  await say(ann, 'before');
  const first = await join(bob);
  await Promise.all([say(ann, '<b>twice</b>', { id: 'a' }), say(ann, '<b>twice</b>', { id: 'a' })]);
  await first.reads('before', '<b>twice</b>');
  first.socket.terminate();
  const missed = Array.from({ length: 60 }, (_, index) => `missed ${index}`);
  for (const text of missed) await say(host, text);
  await (await join(bob, { after: first.entries().at(-1).sequence })).reads(...missed);
  await (await join(ann)).reads(...missed.slice(-50));
});

test('viewers are counted as people, in every process, without the host', async () => {
  const [watcher, , , leaver] = [
    await join(host),
    await join(ann),
    await join(ann),
    await join(bob, { process: 0 }),
  ];
  await eventually(() => expect(watcher.room().viewers).toBe(2));
  leaver.socket.close();
  await eventually(() => expect(watcher.room().viewers).toBe(1));
  await site.call('POST', `/api/events/${id}/cancel`, { as: host });
  await eventually(() => expect(watcher.room().state).toBe('cancelled'));
});

test('length, rate and slow mode limit viewers', async () => {
  expect((await say(ann, '   ')).json().error).toBe('Write something first.');
  expect((await say(ann, 'x'.repeat(301))).json().error).toMatch('at most 300');
  const burst = await Promise.all(Array.from({ length: 7 }, () => say(ann, '👨‍👩‍👧'.repeat(300))));
  expect(burst.map(({ statusCode }) => statusCode).sort()).toEqual([
    204, 204, 204, 204, 204, 429, 429,
  ]);
  await order(host, { action: 'slowMode', seconds: 30 });
  site.advance(11_000);
  expect((await say(ann, 'again')).json().error).toBe(
    'Slow mode is on. You can write again in 19 s.',
  );
  site.advance(19_000);
  expect((await say(ann, 'again')).statusCode).toBe(204);
});

test('a moderator deletes, times out and bans viewers, and nobody else', async () => {
  const watcher = await join(host);
  expect((await order(ann, { action: 'ban', userId: bob.id })).statusCode).toBe(403);
  await order(host, { action: 'promote', userName: ann.userName.toUpperCase() });
  expect((await site.call('GET', '/api/user/me', { as: ann })).json().data.moderateRooms).toEqual([
    id,
  ]);
  for (const body of [
    { action: 'ban', userId: host.id },
    { action: 'promote', userName: bob.userName },
  ]) {
    expect((await order(ann, body)).statusCode).toBe(403);
  }
  await say(bob, 'rude');
  await say(bob, 'ruder');
  await watcher.reads('promoted', 'rude', 'ruder');
  await order(ann, { action: 'delete', sequence: watcher.entries()[1].sequence });
  await order(ann, { action: 'timeOut', userId: bob.id, seconds: 60 });
  expect((await say(bob, 'hey')).json().error).toBe('You are timed out for another 60 s.');
  await watcher.reads('promoted', 'rude', 'ruder', 'removed', 'timedOut');
  await (await join(ann)).reads('promoted', 'ruder', 'timedOut');
  site.advance(60_000);
  expect((await say(bob, 'sorry')).statusCode).toBe(204);
  await order(ann, { action: 'ban', userId: bob.id });
  expect((await say(bob, 'hey')).json().error).toBe('You are banned from this chat.');
  await (await join(ann, { process: 0 })).reads('promoted', 'timedOut', 'banned');
  const members = (await site.call('GET', `/api/rooms/${id}/members`, { as: ann })).json().data;
  expect(members).toMatchObject([{ role: 'moderator' }, { banned: true, user: { _id: bob.id } }]);
  await order(ann, { action: 'pardon', userId: bob.id });
  expect((await say(bob, 'thanks')).statusCode).toBe(204);
});

describe('a moderator with no ticket', () => {
  const get = (as, url) => site.call('GET', url, { as });
  const viewer = async (as) => (await get(as, `/api/viewer?ids=${id}`)).json().data[id];
  const myEvents = async (as) => (await get(as, '/api/my-faves/events')).json().data;
  const playback = async (as) => (await get(as, `/api/programs/${id}/playback`)).statusCode;

  beforeEach(async () => {
    const body = showBody({ payPerView: true, coins: 5, ticketLimit: '1', isPrivate: true });
    await site.call('PUT', `/api/events/${id}`, { as: host, body });
    await order(host, { action: 'promote', userName: ann.userName });
  });

  test('enters and may watch, and takes no seat', async () => {
    expect((await join(ann)).received[0].standing.role).toBe('moderator');
    expect([await playback(ann), await playback(bob)]).toEqual([409, 403]);
    expect(await viewer(ann)).toMatchObject({ entitled: true, owned: false, role: 'moderator' });
    expect(await myEvents(ann)).toMatchObject([{ _id: id, ticketsLeft: 1 }]);
    expect((await get(host, `/api/events/${id}`)).json().data.ticketsSold).toBe(0);
  });

  test('sees whose private show it is, and so does its host', async () => {
    for (const user of [ann, host])
      expect(await myEvents(user)).toMatchObject([
        { star: null, hostName: host.userName, unlisted: true },
      ]);
    expect([(await viewer(host)).role, (await viewer(bob)).role]).toEqual(['owner', undefined]);
  });

  test('is among those who hear of a change', async () => {
    expect(await audienceOf(site.platform.db, id)).toEqual([ann.id]);
  });

  test.each(['demote', 'ban'])('is sent out at once by a %s', async (action) => {
    const inside = await join(ann);
    await order(host, { action, userId: ann.id });
    expect((await inside.closed).code).toBe(4403);
    await order(host, { action: 'pardon', userId: ann.id });
    expect([await playback(ann), (await say(ann, 'hello')).statusCode]).toEqual([403, 403]);
    expect(await myEvents(ann)).toEqual([]);
  });

  test('can buy one, and then stays when demoted', async () => {
    await giveTokens(site, ann, 5);
    const bought = await site.call('POST', '/api/purchases', {
      as: ann,
      body: { itemType: 'program', itemId: id, method: 'tokens' },
      headers: { 'idempotency-key': id },
    });
    expect(bought.statusCode).toBeLessThan(300);
    const inside = await join(ann);
    await order(host, { action: 'demote', userId: ann.id });
    await inside.reads('promoted', 'demoted');
    await say(ann, 'still here');
    await inside.reads('promoted', 'demoted', 'still here');
  });
});

test('a timed-out moderator does no moderating until the time is up', async () => {
  await order(host, { action: 'promote', userName: ann.userName });
  await say(bob, 'rude');
  await order(host, { action: 'timeOut', userId: ann.id, seconds: 60 });
  const orders = [
    { action: 'delete', sequence: 2 },
    { action: 'timeOut', userId: bob.id, seconds: 5 },
    { action: 'ban', userId: bob.id },
    { action: 'pardon', userId: bob.id },
    { action: 'slowMode', seconds: 5 },
  ];
  for (const body of orders)
    expect((await order(ann, body)).json().error).toMatch('You are timed out');
  expect((await site.call('GET', `/api/rooms/${id}/members`, { as: ann })).statusCode).toBe(403);
  site.advance(60_000);
  for (const body of orders) expect((await order(ann, body)).statusCode).toBe(204);
});

test('a tip is paid once and shown once, and one that cannot be paid is not shown', async () => {
  await giveTokens(site, ann, 25);
  const tip = (key, text) =>
    site.call('POST', `/api/rooms/${id}/tips`, { as: ann, body: { id: key, coins: 20, text } });
  await Promise.all([tip('a', 'Bravo'), tip('a', 'Bravo')]);
  expect((await tip('b', 'Again')).statusCode).toBe(402);
  expect((await join(bob)).entries()).toMatchObject([
    { kind: 'tip', amount: '20 GLOW', sum: { coins: 20, tokenSymbol: 'GLOW' }, text: 'Bravo' },
  ]);
  expect((await site.call('GET', '/api/user/me', { as: host })).json().data.BSCTokens).toBe(20);
});

test('a client that has fallen far behind is cut off, and the room goes on', async () => {
  const before = new Set(sibling.http.websocketServer.clients);
  const slow = await join(ann);
  const itsEnd = [...sibling.http.websocketServer.clients].find((client) => !before.has(client));
  Object.defineProperty(itsEnd, 'bufferedAmount', { value: 10_000_000 });
  const other = await join(bob);
  await say(host, 'on we go');
  await other.reads('on we go');
  expect((await slow.closed).code).toBe(1006);
});

test('what is written while the notices’ connection is down still arrives', async () => {
  const watcher = await join(ann);
  // PGlite has no connection to lose.
  if (process.env.TEST_DATABASE_URL) {
    await site.platform.db.execute(
      sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query ~ '^(listen|select 1$)'`,
    );
  }
  await eventually(async () =>
    expect((await say(host, 'meanwhile', { id: 'a' })).statusCode).toBe(204),
  );
  await watcher.reads('meanwhile');
});

test('whoever loses the stage loses its chat, and the key if they saw it', async () => {
  const admin = await createTestUser(site, { role: 'admin' });
  const [star, unseeing] = [
    await createTestUser(site, { artist: true }),
    await createTestUser(site, { artist: true }),
  ];
  const producer = await createTestUser(site, { staff: ['producer'] });
  const read = async (as, part = '') =>
    (await site.call('GET', `/api/events/${id}${part}`, { as })).json();
  const key = async (as) => (await read(as, '/ingest')).streamKey;
  const bill = (...stars) =>
    site.call('PUT', `/api/studio/line-ups/${id}`, {
      as: admin,
      body: { places: stars.map(({ linkedArtistId: starId }) => ({ starId, parts: 1 })) },
    });
  await bill(star, unseeing);
  const parts = [];
  for (const as of [host, star, producer]) parts.push((await read(as)).data.stageOnly);
  expect(parts).toEqual([undefined, 'lineUp', 'producer']);
  const first = await key(star);
  await bill(star);
  expect([await key(host), (await read(host)).data.problem]).toEqual([first, null]);

  const starIn = await join(star);
  await bill();
  await starIn.closed;
  const second = await key(producer);
  expect(second).not.toBe(first);
  expect((await read(host)).data.problem).toContain('The stream key was replaced');
  expect((await join(star)).received[0].standing.role).toBe('viewer');

  const producerIn = await join(producer);
  await site.call('DELETE', `/api/admin/users/${producer.id}/roles/producer`, { as: admin });
  await producerIn.closed;
  expect([first, second]).not.toContain(await key(host));
});
