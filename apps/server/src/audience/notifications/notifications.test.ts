import { eq, sql } from 'drizzle-orm';
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { SMTPServer } from 'smtp-server';
import { updateItem } from '../../catalogue/items';
import { lockShow, openVenue } from '../../live/shows';
import { moveShow } from '../../live/shows/lifecycle';
import { rowsOf } from '../../platform/platform';
import * as testing from '../../testing';
import { pendingPublications } from '../../video/uploads';
import { isPublicAddress, publicLookup } from './pushAddress';
import { deliveries, pushDevices } from './tables';

const { createTestItem, createTestUser, eventually, mailTo, showBody, startTestSite } = testing;
const MINUTE_MS = 60_000;
const queue = (name) => ({ name, retries: 0, retryDelayS: 0, timeLimitS: 60 });

let site, db, service, serviceUrl;
/** What the stand-in push service has been sent, and the status that it answers with. */
const pushed = [];
let pushStatus = 201;

beforeAll(async () => {
  service = createServer(async (request, response) => {
    pushed.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(pushStatus).end();
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  serviceUrl = `http://127.0.0.1:${service.address().port}`;
  site = await startTestSite({ PUSH_TRUSTED_ORIGIN: serviceUrl });
  db = site.platform.db;
});
afterAll(() => Promise.all([site.close(), once(service.close(), 'close')]));

async function look(on = site, queues = /^notifications-/) {
  const { db, jobs } = on.platform;
  await db.transaction((tx) => jobs.enqueue(tx, queue('notifications-look'), {}));
  await jobs.drain(queues);
}

async function ok(method, url, as, body, on = site) {
  const answer = await on.call(method, url, { as, body });
  if (answer.statusCode !== 200) throw new Error(`${url}: ${answer.body}`);
  return answer.json();
}

async function cast(on = site) {
  const artist = await createTestUser(on, { artist: true, role: 'admin' });
  const starId = artist.linkedArtistId;
  async function follower(fields) {
    const fan = await createTestUser(on, fields);
    await ok('PUT', `/api/favorites/${starId}`, fan, undefined, on);
    return fan;
  }
  const make = (fields) =>
    createTestItem(on, { starId, ownerId: artist.id, publishedAt: on.platform.now(), ...fields });
  const announce = async (changes) =>
    (await ok('POST', '/event/create', artist, showBody(changes), on))._id;
  return { artist, starId, follower, make, announce, fan: await follower() };
}

const listOf = async (fan) => (await ok('GET', '/api/notifications', fan)).data;
const heard = async (fan) => (await listOf(fan)).map(({ kind, itemId }) => [kind, itemId]);
const subjects = async ({ email }) => (await mailTo(site, email)).map(({ subject }) => subject);
const change = (id, changes) => db.transaction((tx) => updateItem(tx, id, changes));
const move = (id, to) =>
  db.transaction(async (tx) =>
    moveShow(tx, openVenue(site.platform, site.checkout), await lockShow(tx, id), to),
  );

async function later(minutes, ...users) {
  site.advance(minutes * MINUTE_MS);
  for (const user of users) await user.renew();
  await look();
}

describe('a show', () => {
  test('is told once when announced and once when live, and to followers alone', async () => {
    const { artist, starId, fan, announce } = await cast();
    const stranger = await createTestUser(site);
    await ok('PUT', `/api/favorites/${starId}`, artist);
    const id = await announce();
    await look();
    expect(await listOf(fan)).toEqual([
      { _id: expect.any(String), kind: 'announced', itemId: id, read: false },
    ]);
    await move(id, 'rehearse');
    await look();
    expect(await listOf(fan)).toHaveLength(1);
    await move(id, 'stopRehearsing');
    await move(id, 'air');
    await look();
    await move(id, 'air');
    await look();
    expect(await heard(fan)).toEqual([
      ['live', id],
      ['announced', id],
    ]);
    expect(await subjects(fan)).toEqual([
      `${artist.userName} went live: Evening Set`,
      `${artist.userName} announced a show: Evening Set`,
    ]);
    for (const other of [stranger, artist])
      expect([await listOf(other), await subjects(other)]).toEqual([[], []]);
  });

  test('is no news while private or unapproved, and leaves the list when hidden or cancelled', async () => {
    const { fan, announce, make } = await cast();
    const secret = await announce({ isPrivate: true });
    const secretLive = await announce({ isPrivate: true });
    await move(secretLive, 'air');
    const waiting = await make({ kind: 'program', status: 'draft' });
    await look();
    expect([await listOf(fan), await subjects(fan)]).toEqual([[], []]);

    await change(waiting, { status: 'published' });
    await look();
    for (const listed of [true, false, true]) {
      await change(secret, { listed });
      await look();
      expect(await listOf(fan)).toHaveLength(listed ? 2 : 1);
    }
    expect(await subjects(fan)).toHaveLength(2);
    await move(secret, 'cancel');
    expect(await heard(fan)).toEqual([['announced', waiting]]);
    expect(await ok('GET', '/api/notifications/unread', fan)).toEqual({ count: 1 });
  });

  test('that is hidden before its turn comes reaches nobody', async () => {
    const { fan, announce } = await cast();
    const id = await announce();
    await look(site, /^notifications-look/);
    await change(id, { listed: false });
    await look();
    expect([await listOf(fan), await subjects(fan)]).toEqual([[], []]);
  });

  test('is told once to the followers of each star on its line-up, also one that joins it later', async () => {
    const [own, guest] = [await cast(), await cast()];
    const both = await own.follower();
    await ok('PUT', `/api/favorites/${guest.starId}`, both);
    const bill = (id, ...stars) =>
      ok('PUT', `/api/studio/line-ups/${id}`, own.artist, {
        places: stars.map(({ starId }) => ({ starId, parts: 1 })),
      });
    const id = await own.announce();
    await look();
    await bill(id, own, guest);
    await look();
    await move(id, 'air');
    await look();
    for (const [fan, { artist }] of [
      [own.fan, own],
      [both, own],
      [guest.fan, guest],
    ]) {
      expect(await heard(fan)).toEqual([
        ['live', id],
        ['announced', id],
      ]);
      expect(await subjects(fan)).toEqual([
        `${artist.userName} went live: Evening Set`,
        `${artist.userName} announced a show: Evening Set`,
      ]);
    }
    await bill(id, own);
    expect(await heard(guest.fan)).toEqual([]);

    const video = await own.make({ kind: 'video', status: 'draft' });
    await bill(video, own, guest);
    await change(video, { status: 'published' });
    await look();
    expect([await heard(guest.fan), (await heard(both)).length]).toEqual([
      [['published', video]],
      3,
    ]);
    await guest.make({ kind: 'video' });
    await look();
    expect(await heard(both)).toHaveLength(4);
  });

  test('that is instant is told only as it goes live', async () => {
    const { artist, fan } = await cast();
    const { _id } = await ok('POST', '/event/create', artist, { isInstant: true });
    await look();
    expect(await listOf(fan)).toEqual([]);
    await move(_id, 'air');
    await look();
    expect(await heard(fan)).toEqual([['live', _id]]);
  });

  test('is not mailed as live to someone who has another mail about its start', async () => {
    const { fan, follower, announce, starId } = await cast();
    const id = await announce({ payPerView: true, priceIn: 'coins', coins: '5' });
    const reminded = await follower();
    await ok('PUT', `/api/reminders/${id}`, reminded);
    const holder = await testing.buyTestTicket(site, id);
    await ok('PUT', `/api/favorites/${starId}`, holder);
    await move(id, 'air');
    await look();
    const aboutStart = async (user) => (await subjects(user)).filter((s) => /live|early/.test(s));
    expect(await aboutStart(fan)).toEqual([expect.stringContaining('went live')]);
    for (const user of [reminded, holder]) {
      expect(await aboutStart(user)).toEqual(['Evening Set has started early']);
      expect(await heard(user)).toEqual([['live', id]]);
    }
  });
});

describe('what is published', () => {
  test('as 50 videos over hours is one entry and one mail', async () => {
    const { artist, fan, make } = await cast();
    const assetId = crypto.randomUUID();
    await db.execute(sql`insert into assets (id, source) values (${assetId}, '{}')`);
    const last = await make({ status: 'draft', title: 'Tape 50', video: { assetId } });
    await db.insert(pendingPublications).values({ itemId: last });
    for (let n = 1; n < 50; n++) {
      await make({ title: `Tape ${n}` });
      if (n % 20 === 0) await later(90, fan);
    }
    await later(5, fan);
    expect([(await listOf(fan)).length, await subjects(fan)]).toEqual([1, []]);
    await db.delete(pendingPublications);
    await change(last, { status: 'published', publishedAt: site.platform.now() });
    await look();
    await later(4, fan);
    expect(await heard(fan)).toEqual([['published', last]]);
    expect(await subjects(fan)).toEqual([
      `${artist.userName} published something new: Tape 50 and 49 more`,
    ]);
    expect(await ok('GET', '/api/notifications/feed', fan)).toMatchObject({
      total: 1,
      data: [{ more: 49, item: { title: 'Tape 50' } }],
    });
  });

  test('within the hour joins the last message, and after it is a new one', async () => {
    const { fan, make } = await cast();
    const first = await make();
    await make({ listed: false });
    await make({ status: 'draft' });
    await look();
    await later(4, fan);
    await ok('POST', '/api/notifications/read', fan, {});
    await change(first, { status: 'withdrawn' });
    await look();
    await change(first, { status: 'published' });
    await look();
    expect(await listOf(fan)).toMatchObject([{ itemId: first, read: true }]);

    const second = await make({ kind: 'post' });
    await later(10, fan);
    await later(61, fan);
    expect(await listOf(fan)).toMatchObject([{ itemId: second, read: false }]);
    expect(await subjects(fan)).toHaveLength(1);
    await make();
    await look();
    await later(4, fan);
    expect([(await listOf(fan)).length, (await subjects(fan)).length]).toEqual([2, 2]);
  });
});

test('reading stops at what was seen, and is each fan’s own', async () => {
  const { fan, follower, announce } = await cast();
  const other = await follower();
  await announce();
  await look();
  const [{ at }] = (await ok('GET', '/api/notifications/feed', fan)).data;
  await announce();
  await later(1);
  await ok('POST', '/api/notifications/read', fan, { upTo: at });
  const read = async (user) => (await listOf(user)).map((entry) => entry.read);
  expect([await read(fan), await read(other)]).toEqual([
    [false, true],
    [false, false],
  ]);
  const odd = { as: fan, body: { upTo: '2026-13-45T00:00:00Z' } };
  expect((await site.call('POST', '/api/notifications/read', odd)).statusCode).toBe(400);
});

test('each fan hears as they chose, and an unproved address gets no mail', async () => {
  const { fan, follower, announce } = await cast();
  const [noMail, unconfirmed] = [await follower(), await follower()];
  await db.execute(sql`update users set confirmed_at = null where id = ${unconfirmed.id}`);
  const choose = (user, way, on) =>
    ok('PATCH', '/api/notifications/choices', user, { kind: 'announced', way, on });
  await choose(fan, 'mail', false);
  await choose(fan, 'mail', true);
  await choose(fan, 'site', false);
  expect((await choose(noMail, 'mail', false)).data).toMatchObject({
    announced: { site: true, mail: false, push: true },
    live: { mail: true },
  });
  await announce();
  await look();
  const got = async (user) => [(await listOf(user)).length, (await subjects(user)).length];
  expect([await got(fan), await got(noMail), await subjects(unconfirmed)]).toEqual([
    [0, 1],
    [1, 0],
    [],
  ]);
});

test('many followers are each told once, though jobs run twice', async () => {
  const { starId, announce } = await cast();
  await db.execute(sql`with made as (
      insert into users (email, email_key, user_name, user_name_key, confirmed_at)
      select n || '@crowd.test', n || '@crowd.test', 'crowd' || n, 'crowd' || n, case when n <= 250 then now() end
      from generate_series(1, 2100) n returning id)
    insert into favorites select id, ${starId}, now() from made`);
  await announce();
  await look(site, /^notifications-look/);
  for (const { announcementId, way } of await db.select().from(deliveries))
    await db.transaction((tx) =>
      site.platform.jobs.enqueue(tx, queue('notifications-deliver'), { announcementId, way }),
    );
  await Promise.all([look(), look()]);
  const [counts] = await rowsOf(
    db,
    sql`select count(*)::int as mails, count(distinct recipient)::int as people,
      (select count(*)::int from notifications join users on users.id = user_id where email like '%@crowd.test') as listed
      from inbox_messages where recipient like '%@crowd.test'`,
  );
  expect([counts, await db.$count(deliveries)]).toEqual([
    { mails: 250, people: 250, listed: 2100 },
    0,
  ]);
});

describe('push', () => {
  function browser(path) {
    const pair = createECDH('prime256v1');
    const auth = randomBytes(16);
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
    const derive = (secret, salt, info, bytes) =>
      Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));
    /** As RFC 8291 has a browser do it. */
    function open(body) {
      const [salt, sender, sealed] = [
        body.subarray(0, 16),
        body.subarray(21, 86),
        body.subarray(86),
      ];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
      const secret = derive(pair.computeSecret(sender), auth, info, 32);
      const cipher = createDecipheriv(
        'aes-128-gcm',
        derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
        derive(secret, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
    }
    return { subscription: { endpoint: serviceUrl + path, keys }, open };
  }
  const subscribe = (fan, { subscription }) => ok('PUT', '/api/push/device', fan, subscription);
  beforeEach(() => {
    pushed.length = 0;
    pushStatus = 201;
  });

  test('arrives signed and encrypted, and the worker shows it', async () => {
    const { artist, fan, announce } = await cast();
    const device = browser('/one');
    await subscribe(fan, browser('/replaced'));
    await subscribe(fan, device);
    await subscribe(fan, device);
    const id = await announce();
    await look();
    const { publicKey } = await ok('GET', '/api/push/key');
    expect(pushed).toMatchObject([
      {
        url: '/one',
        headers: { ttl: '86400', authorization: expect.stringContaining(`k=${publicKey}`) },
      },
    ]);

    const [listeners, shown, opened] = [{}, [], []];
    const self = {
      addEventListener: (name, listener) => (listeners[name] = listener),
      registration: { showNotification: (title, options) => shown.push({ title, ...options }) },
      clients: { openWindow: (path) => opened.push(path) },
    };
    runInNewContext((await site.call('GET', '/api/push/worker.js')).body, { self });
    const ignore = () => undefined;
    listeners.push({ data: { json: () => device.open(pushed[0].body) }, waitUntil: ignore });
    listeners.notificationclick({
      notification: { ...shown[0], close: ignore },
      waitUntil: ignore,
    });
    expect([shown[0].title, shown[0].body, opened]).toEqual([
      `${artist.userName} announced a show`,
      'Evening Set',
      [`/program/${id}`],
    ]);
  });

  test('stops when switched off, muted, logged out or gone', async () => {
    const { follower, announce } = await cast();
    const fans = {};
    for (const name of ['off', 'muted', 'out', 'gone'])
      await subscribe((fans[name] = await follower()), browser(`/${name}`));
    await ok('DELETE', '/api/push/device', fans.off);
    await ok('PATCH', '/api/notifications/choices', fans.muted, {
      kind: 'announced',
      way: 'push',
      on: false,
    });
    await ok('POST', '/api/auth/sign-out', fans.out);
    pushStatus = 410;
    for (const title of ['First Set', 'Second Set']) {
      await announce({ title });
      await look();
    }
    expect(pushed.map(({ url }) => url)).toEqual(['/gone']);
  });

  test('is refused for an address that is no public service, and for broken keys', async () => {
    const fan = await createTestUser(site);
    const { subscription } = browser('/x');
    const { port } = service.address();
    for (const changes of [
      { endpoint: `https://127.0.0.1:${port}/x` },
      { endpoint: `http://localhost:${port}/x` },
      { endpoint: 'not an address' },
      { keys: { ...subscription.keys, p256dh: 'AAAA' } },
      { keys: { ...subscription.keys, auth: 'AAAA' } },
    ]) {
      const body = { ...subscription, ...changes };
      expect((await site.call('PUT', '/api/push/device', { as: fan, body })).statusCode).toBe(400);
    }
    expect(await db.$count(pushDevices, eq(pushDevices.userId, fan.id))).toBe(0);
  });

  test('knows a private address in either family, and by its name', async () => {
    const inside =
      '127.0.0.1 10.1.2.3 172.31.0.1 192.168.0.9 100.64.0.1 ::1 fd00::1 fe80::1 ::ffff:10.0.0.1 2002:a00:1::';
    expect(inside.split(' ').filter(isPublicAddress)).toEqual([]);
    expect(['172.32.0.1', '2a00::1'].map(isPublicAddress)).toEqual([true, true]);
    await expect(promisify(publicLookup)('localhost', {})).rejects.toThrow('no public address');
  });

  test('goes with the account, as do its list and choices, after being exported', async () => {
    const { fan, announce } = await cast();
    await subscribe(fan, browser('/erased'));
    await announce();
    await look();
    await ok('PATCH', '/api/notifications/choices', fan, { kind: 'live', way: 'mail', on: false });
    expect((await site.call('GET', '/api/user/export', { as: fan })).body).toContain('Evening Set');
    const [, token] = /unsubscribe\/(\S+)/.exec((await mailTo(site, fan.email))[0].text);
    await ok('POST', '/api/user/delete', fan, { password: fan.password });
    await ok('POST', `/api/unsubscribe/${token}`);
    const left = sql`select user_id from notifications union select user_id from muted_notifications
      union select user_id from push_devices`;
    expect(await rowsOf(db, left)).not.toContainEqual({ user_id: fan.id });
  });
});

test('a worker mails promptly, with headers that unsubscribe in one POST and never by a GET', async () => {
  const received = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData: (stream, _session, done) =>
      void text(stream).then((mail) => (received.push(mail), done())),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const real = await startTestSite({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
  try {
    real.modules.find(({ name }) => name === 'notifications').work();
    const { fan, announce } = await cast(real);
    await announce();
    await eventually(async () => {
      await real.platform.jobs.drain(/^(notifications-deliver|mail)/);
      expect(received).toHaveLength(1);
    });
    expect(received[0]).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click\r$/m);
    const { pathname } = new URL(/^List-Unsubscribe: <(.+)>\r$/m.exec(received[0])[1]);
    const mailed = async () => {
      const { data } = await ok('GET', '/api/notifications/choices', fan, undefined, real);
      return Object.values(data).map(({ mail, site }) => [mail, site]);
    };

    const opened = await real.call('GET', pathname);
    expect([opened.statusCode, opened.headers.location]).toEqual([
      303,
      pathname.slice('/api'.length),
    ]);
    const forged = pathname.replace(fan.id, crypto.randomUUID());
    expect((await real.call('POST', forged)).statusCode).toBe(404);
    expect(await mailed()).toEqual(Array(3).fill([true, true]));

    for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data; boundary=x']) {
      const click = { headers: { 'content-type': type }, body: 'List-Unsubscribe=One-Click' };
      expect((await real.call('POST', pathname, click)).statusCode).toBe(200);
    }
    expect(await mailed()).toEqual(Array(3).fill([false, true]));
  } finally {
    await real.close();
    smtp.close();
  }
});
