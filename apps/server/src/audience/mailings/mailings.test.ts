import { MAILINGS_A_DAY } from '@houselights/contracts/mailings';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { createGuest } from '../../accounts/users';
import { grantEntitlement } from '../../catalogue/entitlements';
import { findItem } from '../../catalogue/items';
import { setLineUp } from '../../catalogue/lineUps';
import { rowsOf } from '../../platform/platform';
import { createShow, createTestItem, createTestUser, mailTo, startTestSite } from '../../testing';
import { BATCH } from './service';

let site, admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
afterAll(() => site.close());

const LETTER = { subject: 'Doors at eight', message: 'Bring <b>requests</b>.\n\nSee you.' };
const post = () => site.platform.jobs.drain(/^mailings/);
const subjectsTo = async (email) => (await mailTo(site, email)).map(({ subject }) => subject);
async function unsubscribe(email) {
  const [, token] = /\/unsubscribe\/(\S+)/.exec((await mailTo(site, email))[0].text);
  expect((await site.call('POST', `/api/unsubscribe/${token}`)).statusCode).toBe(200);
}

describe('a host', () => {
  async function soldShow() {
    const [host, fan] = [await createTestUser(site), await createTestUser(site)];
    const { itemId } = await createShow(site, null, host.id);
    const admit = (userId) =>
      site.platform.db.transaction((tx) =>
        grantEntitlement(tx, userId, itemId, site.platform.now()),
      );
    const admitGuest = async (email) =>
      admit((await site.platform.db.transaction((tx) => createGuest(tx, { email }))).id);
    await admit(fan.id);
    const url = `/api/studio/shows/${itemId}/mailings`;
    return {
      ...{ host, fan, admitGuest },
      send: (changes, to = '') =>
        site.call('POST', url + to, { as: host, body: { ...LETTER, ...changes } }),
      read: async () => (await site.call('GET', url, { as: host })).json(),
    };
  }

  test('reaches each address once, guests too, however often it is sent', async () => {
    const { host, fan, admitGuest, send, read } = await soldShow();
    for (const email of [fan.email.toUpperCase(), 'guest@example.test', 'Guest@example.test'])
      await admitGuest(email);
    const answers = (await Promise.all([send(), send()])).map((answer) => answer.json().data);
    expect(answers.map(({ repeated }) => repeated).sort()).toEqual([false, true]);
    expect(await read()).toMatchObject({
      readers: 2,
      total: 1,
      data: [{ recipients: 2, waiting: 2 }],
    });
    await post();
    await send();
    await post();
    expect((await read()).data[0].waiting).toBe(0);
    expect(await subjectsTo('guest@example.test')).toEqual([LETTER.subject]);
    const [mail, ...more] = await mailTo(site, fan.email);
    expect([more, await subjectsTo(host.email)]).toEqual([[], []]);
    expect(mail.text).toContain(host.userName);
    expect(mail.html).toContain('Bring &#60;b&#62;requests');
  });

  test('may be the artist of the operator’s show, who writes in their own name', async () => {
    const artist = await createTestUser(site, { artist: true });
    const id = await createTestItem(site, {
      kind: 'program',
      ownerId: admin.id,
      starId: artist.linkedArtistId,
    });
    await site.platform.db.transaction((tx) =>
      setLineUp(tx, id, [{ starId: artist.linkedArtistId, parts: 1 }], true),
    );
    const nameOf = async (as) =>
      (await site.call('GET', `/api/studio/shows/${id}/mailings`, { as })).json().show.hostName;
    const star = await findItem(site.platform.db, artist.linkedArtistId);
    expect([await nameOf(artist), await nameOf(admin)]).toEqual([star.title, site.site.name]);
  });

  test('tests it on nobody else', async () => {
    const { host, fan, send, read } = await soldShow();
    expect((await send({}, '/test')).json().data).toEqual({ email: host.email });
    await post();
    expect([await subjectsTo(host.email), await subjectsTo(fan.email)]).toEqual([
      ['[Test] Doors at eight'],
      [],
    ]);
    expect((await read()).total).toBe(0);
  });

  test('no longer reaches an address that left, even with a mail on its way', async () => {
    const { fan, admitGuest, send, read } = await soldShow();
    await admitGuest(fan.email);
    await send();
    await post();
    await send({ subject: 'Second' });
    await unsubscribe(fan.email);
    await post();
    expect(await subjectsTo(fan.email)).toEqual([LETTER.subject]);
    const refused = await send({ subject: 'Third' });
    expect([refused.statusCode, refused.json().error]).toEqual([
      409,
      'There is nobody to write to yet.',
    ]);
    expect(await read()).toMatchObject({ readers: 0, total: 2 });
  });

  test('is refused a subject of two lines, and too many mails in a day', async () => {
    const { send } = await soldShow();
    expect((await send({ subject: 'One\r\nBcc: two' })).statusCode).toBe(400);
    for (let turn = 0; turn < MAILINGS_A_DAY; turn++) await send({ subject: `Mail ${turn}` });
    expect([(await send()).statusCode, (await send({ subject: 'Mail 0' })).statusCode]).toEqual([
      429, 200,
    ]);
    await post();
  });
});

test('a newsletter reaches each confirmed address once, though a batch fails halfway', async () => {
  const { db } = site.platform;
  const count = 2 * BATCH + 7;
  await db.execute(sql`insert into update_subscribers (email, mailed_at, confirmed_at)
    select 'reader' || n || '@example.test', now(), case when n > 0 then now() end from generate_series(0, ${count}::int) n`);
  const call = (method, to = '', body) =>
    site.call(method, `/api/admin/mailings${to}`, { as: admin, body });
  const issue = { subject: 'The new season', message: 'Tickets are out.' };
  expect((await call('POST', '/test', issue)).statusCode).toBe(200);
  const { _id, recipients } = (await call('POST', '', issue)).json().data;
  expect(recipients).toBe(count);

  await db.execute(
    sql`alter table inbox_messages add constraint down check (recipient <> 'reader150@example.test')`,
  );
  await expect(post()).rejects.toThrow();
  await db.execute(sql`alter table inbox_messages drop constraint down`);
  // Twice, as when a job that was given up for dead runs beside its retry.
  const queue = { name: 'mailings-post', retries: 0, retryDelayS: 0, timeLimitS: 60 };
  for (let turn = 0; turn < 2; turn++)
    await db.transaction((tx) => site.platform.jobs.enqueue(tx, queue, { mailingId: _id }));
  await post();

  const sent = await rowsOf(
    db,
    sql`select recipient from inbox_messages where subject = ${issue.subject}`,
  );
  expect([sent.length, new Set(sent.map(({ recipient }) => recipient)).size]).toEqual([
    count,
    count,
  ]);
  expect(await subjectsTo('reader0@example.test')).toEqual([]);
  await unsubscribe('reader1@example.test');
  expect((await call('GET')).json()).toMatchObject({
    readers: count - 1,
    show: null,
    data: [{ waiting: 0 }],
  });
});

test('a video takes comments until its owner turns them off, which loses none', async () => {
  const [owner, fan] = [await createTestUser(site), await createTestUser(site)];
  const id = await createTestItem(site, { ownerId: owner.id });
  const say = () =>
    site.call('POST', `/comment/${id}`, { as: fan, body: { message: 'Bravo', entity: 'Videos' } });
  const read = async () => (await site.call('GET', `/comment/${id}`, { as: owner })).json();
  const setting = `/api/studio/videos/${id}/comments`;
  const { _id, entity } = (await say()).json();
  expect(entity).toBe('Videos');

  await site.call('PUT', setting, { as: owner, body: { open: false } });
  expect((await site.call('GET', setting, { as: owner })).json().data).toEqual({ open: false });
  expect(await read()).toEqual({ data: [], total: 0, closed: true });
  const edited = await site.call('PUT', `/comment/edit/${_id}`, {
    as: fan,
    body: { message: 'Boo' },
  });
  expect([(await say()).statusCode, edited.statusCode]).toEqual([409, 409]);

  await site.call('PUT', setting, { as: owner, body: { open: true } });
  expect(await read()).toMatchObject({ total: 1, data: [{ message: 'Bravo', canDelete: true }] });
});
