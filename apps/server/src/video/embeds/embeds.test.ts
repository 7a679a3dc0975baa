import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { revokeSessionsOf } from '../../accounts/sessions';
import { grantEntitlement, revokeEntitlement } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import { createTestItem, createTestUser, startTestSite } from '../../testing';
import { callerOf } from '../../testing/site';
import { openApplication } from '../../app/app/application';
import { RECHECK_MS } from '../playback/crowds';
import { assets } from '../media/tables';

const WEB_DIR = mkdtempSync(join(tmpdir(), 'houselights-web-'));
const WEB_FILES = {
  'server/server.mjs': `export const createRenderer = () => ({ inlineScripts: [],
    render: async (path) => ({ status: 200, shared: true, html: '', framed: path === '/embed/a' }) });`,
  'client/index.html': '',
  'client/.vite/manifest.json': '{}',
  'client/assets/app.js': '',
};
const PAID = { access: 'paid', priceCents: 500 };

let site, admin, assetId;
const inTx = (work) => site.platform.db.transaction(work);
const allow = (origins, startedFrom) =>
  site.call('PUT', '/api/admin/embeds', { as: admin, body: { origins, startedFrom } });
const makeVideo = (fields) => createTestItem(site, { video: { assetId }, ...fields });
const play = (id, key) => site.call('POST', `/api/embeds/${id}/playback`, { body: { key } });
const stageOf = async (id, key) => (await play(id, key)).json().data;
const approve = (id, as, key) =>
  site.call('POST', `/api/embeds/${id}/passes`, { as, body: { key } });
async function fetched(url) {
  site.advance(RECHECK_MS);
  return (await site.call('GET', new URL(url).pathname)).statusCode;
}

beforeAll(async () => {
  for (const [name, content] of Object.entries(WEB_FILES)) {
    mkdirSync(dirname(join(WEB_DIR, name)), { recursive: true });
    writeFileSync(join(WEB_DIR, name), content);
  }
  site = await startTestSite({ WEB_DIR });
  admin = await createTestUser(site, { role: 'admin' });
  const renditions = [
    {
      name: '360p',
      width: 640,
      height: 360,
      frameRate: 30,
      codecs: 'avc1',
      bandwidth: 1,
      averageBandwidth: 1,
    },
  ];
  [{ id: assetId }] = await site.platform.db
    .insert(assets)
    .values({ status: 'complete', durationS: 600, renditions, source: { folder: 'a', keys: [] } })
    .returning();
});
beforeEach(() => allow('https://band.example'));
afterAll(() => site.close().then(() => rmSync(WEB_DIR, { recursive: true })));

describe('the allowed websites', () => {
  async function framing(url) {
    const { headers } = await site.http.inject({ url });
    const [, ancestors] = /frame-ancestors ([^;]*)/.exec(headers['content-security-policy']);
    return [ancestors, headers['x-frame-options']];
  }

  test('may frame an embed and no other page, and with none nobody may', async () => {
    expect(await framing('/embed/a')).toEqual(["'self' https://band.example", undefined]);
    for (const url of ['/', '/embed/a/unlock'])
      expect(await framing(url)).toEqual(["'self'", 'SAMEORIGIN']);
    await allow('');
    expect(await framing('/embed/a')).toEqual(["'self'", 'SAMEORIGIN']);
  });

  test('are read as they were meant, each once', async () => {
    const typed =
      'Band.example/tour, https://band.example:443\n*.label.example\n\nhttp://localhost:*\nmüller.example';
    expect((await allow(typed)).json().data.origins).toEqual([
      'https://band.example',
      'https://*.label.example',
      'http://localhost:*',
      'https://xn--mller-kva.example',
    ]);
    expect((await site.call('GET', '/api/embeds', { as: admin })).json().data.origins).toHaveLength(
      4,
    );
  });

  test.each([
    '*',
    'https://*',
    '*.com',
    'https:',
    "'none'",
    'a.example;script-src',
    'ftp://a.example',
    'me@a.example',
  ])('cannot include %s', async (entry) => {
    const answer = await allow(`https://ok.example\n${entry}`);
    expect([answer.statusCode, answer.json().error]).toEqual([400, expect.stringContaining(entry)]);
  });

  test('are not replaced from a stale page', async () => {
    expect((await allow('https://other.example', { origins: '' })).statusCode).toBe(409);
  });
});

describe('a frame', () => {
  test('plays what is free with no login, until it is sold, unpublished or embedding is off', async () => {
    for (const end of [
      (id) => inTx((tx) => updateItem(tx, id, PAID)),
      (id) => inTx((tx) => updateItem(tx, id, { status: 'draft' })),
      () => allow(''),
    ]) {
      const id = await makeVideo();
      const { playback } = await stageOf(id);
      expect(await fetched(playback.url)).toBe(200);
      await end(id);
      expect(await fetched(playback.url)).toBe(403);
    }
    expect((await play(await makeVideo())).statusCode).toBe(404);
  });

  test('is told of a show that has not begun, and of nothing unpublished', async () => {
    const id = await createTestItem(site, { kind: 'program' });
    expect(await stageOf(id)).toMatchObject({ status: 'waiting', show: { state: 'upcoming' } });
    expect((await site.call('GET', `/api/embeds/${id}`)).json().data.kind).toBe('program');
    for (const fields of [{ status: 'draft' }, { kind: 'blog' }])
      expect(
        (await site.call('GET', `/api/embeds/${await createTestItem(site, fields)}`)).statusCode,
      ).toBe(404);
  });

  async function bought() {
    const [buyer, id, key] = [await createTestUser(site), await makeVideo(PAID), randomUUID()];
    expect((await approve(id, buyer, key)).statusCode).toBe(403);
    await inTx((tx) => grantEntitlement(tx, buyer.id, id, site.platform.now()));
    expect((await stageOf(id, key)).status).toBe('locked');
    for (let turn = 0; turn < 2; turn++)
      expect((await approve(id, buyer, key)).statusCode).toBe(200);
    const { url } = (await stageOf(id, key)).playback;
    expect(await fetched(url)).toBe(200);
    return { buyer, id, key, url };
  }

  test('plays for a buyer who approved its key, and that item alone', async () => {
    const { buyer, id, key } = await bought();
    const other = await makeVideo(PAID);
    await inTx((tx) => grantEntitlement(tx, buyer.id, other, site.platform.now()));
    expect((await stageOf(other, key)).status).toBe('locked');
    expect((await stageOf(id, randomUUID())).status).toBe('locked');
    expect((await site.call('GET', '/api/user/me', { as: { accessToken: key } })).statusCode).toBe(
      401,
    );
    await approve(id, buyer, randomUUID());
    expect((await stageOf(id, key)).status).toBe('locked');
  });

  test.each([
    ['a refund', (tx, { buyer, id }) => revokeEntitlement(tx, buyer.id, id)],
    ['a logout', (tx, { buyer }) => revokeSessionsOf(tx, site.platform, buyer.id)],
  ])('stops after %s', async (_, end) => {
    const sale = await bought();
    await inTx((tx) => end(tx, sale));
    expect([(await stageOf(sale.id, sale.key)).status, await fetched(sale.url)]).toEqual([
      'locked',
      403,
    ]);
  });
});

describe('oEmbed', () => {
  const ask = (url, more) => site.call('GET', '/api/oembed', { query: { url, ...more } });

  test('gives a frame within the size asked for, in which a title stays text', async () => {
    const artwork = { id: 'a', widths: [320, 640], width: 640, height: 360, color: '#000000' };
    const id = await makeVideo({ title: '"><script>', artwork });
    const answer = (
      await ask(`${site.site.url}/video/${id}/play?ref=a`, { maxwidth: '400' })
    ).json();
    expect(answer).toMatchObject({
      version: '1.0',
      type: 'video',
      width: 400,
      height: 225,
      thumbnail_width: 320,
      thumbnail_height: 180,
    });
    expect(answer.html).toContain(
      `src="${site.site.url}/embed/${id}" title="&#34;&#62;&#60;script&#62;"`,
    );
    expect((await ask(`${site.site.url}/embed/${id}/tickets`)).json().type).toBe('rich');
  });

  test('refuses other addresses, drafts and XML, and all while embedding is off', async () => {
    const [id, draft] = [await makeVideo(), await makeVideo({ status: 'draft' })];
    const page = `${site.site.url}/video/${id}`;
    for (const url of [
      `https://other.example/video/${id}`,
      `${site.site.url}/video/${draft}`,
      site.site.url,
      'x',
    ])
      expect((await ask(url)).statusCode).toBe(404);
    expect((await ask(page, { format: 'xml' })).statusCode).toBe(501);
    await allow('');
    expect((await ask(page)).statusCode).toBe(404);
  });
});

test('a full house tells newcomers to wait, in a frame too, and lets in a lease from another process', async () => {
  const { config, connection, log, now } = site.platform;
  const small = await openApplication(
    { ...config, env: { ...config.env, MAX_VIEWERS: '1' } },
    { connection: { ...connection, close: async () => undefined }, log, now },
  );
  const call = callerOf(small);
  const id = await makeVideo({ access: 'free' });
  const path = `/api/videos/${id}/playback`;
  const [first, late, renewing] = await Promise.all([1, 2, 3].map(() => createTestUser(site)));
  expect((await call('GET', path, { as: first })).statusCode).toBe(200);
  for (const refused of [
    await call('GET', path, { as: late }),
    await call('POST', `/api/embeds/${id}/playback`, { body: {} }),
  ]) {
    expect(refused.statusCode).toBe(503);
    expect(refused.json().details).toMatchObject({
      reason: 'houseFull',
      retryAfterS: Number(refused.headers['retry-after']),
    });
  }
  await call('DELETE', '/api/playback', { as: first });
  expect((await call('GET', path, { as: late })).statusCode).toBe(200);
  await site.call('GET', path, { as: renewing });
  expect((await call('GET', path, { as: renewing })).statusCode).toBe(200);
  const show = await createTestItem(site, {
    kind: 'program',
    show: { startsAt: now(), timezone: 'UTC', state: 'replay', assetId },
  });
  const watch = async (as) =>
    (await call('GET', `/api/programs/${show}/playback`, { as })).statusCode;
  const moderator = await createTestUser(site, { staff: ['moderator'] });
  expect([await watch(first), await watch(admin), await watch(moderator)]).toEqual([503, 200, 200]);
  const paid = `/api/videos/${await makeVideo(PAID)}/playback`;
  expect((await call('GET', paid, { as: first })).json().details.reason).toBe('notEntitled');
  await small.close();
});
