import { REFUSAL_REASONS } from '@houselights/contracts/api';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { refuse, Refused } from '../../platform/http';
import * as testing from '../../testing';

const { createBuyer, createGoods, createTestItem, createTestUser, pay, startTestSite } = testing;

let site, document;
beforeAll(async () => {
  site = await startTestSite();
  document = (await site.call('GET', '/api/openapi.json')).json();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => site.close());

function answerWith(url, handler) {
  const found = site.modules.flatMap(({ routes }) => routes).find((one) => one.url === url);
  jest.spyOn(found, 'handler').mockImplementation(handler);
  return site.call('GET', url);
}

test.each([
  ['an undeclared field', '/api/live/active', { active: true, secret: 1 }, /unknown.*secret/],
  ['a missing field', '/api/live/active', {}, /active must be defined/],
  ['a wrong type', '/api/live/active', { active: 'true' }, /active must be a `boolean`/],
  ['a null', '/api/live/active', { active: null }, /active cannot be null/],
  ['a fault in a union', '/api/featured', { data: [{ kind: 'post' }] }, /data\[0\].*title/],
  ['text for JSON', '/api/live/active', 'yes', /text\/plain, not JSON/],
  ['JSON for a file', '/robots.txt', {}, /application\/json, not text\/plain/],
])('a test fails on %s in an answer', async (_, url, answer, fault) => {
  await expect(answerWith(url, () => answer)).rejects.toThrow(fault);
});

test('a test fails on a refusal that is not as declared', async () => {
  const refusal = new Refused(409, 409001, 'No.', { details: { reason: 'whim' } });
  await expect(answerWith('/api/live/active', () => Promise.reject(refusal))).rejects.toThrow(
    /The 409 of GET \/api\/live\/active .*details.reason/,
  );
});

test('a reason stands beside its code and text', async () => {
  const answer = await answerWith('/api/live/active', () =>
    Promise.reject(refuse.because('soldOut', 'This is sold out.')),
  );
  expect(answer.statusCode).toBe(409);
  expect(answer.json()).toEqual({
    error: 'This is sold out.',
    details: { errorCode: 409011, reason: 'soldOut' },
  });
});

test('the document describes JSON, files, empty answers and refusals', () => {
  const { paths, components } = document;
  const { responses } = paths['/api/orders/{id}'].get;
  expect(responses[200].content['application/json'].schema).toEqual({
    type: 'object',
    properties: { data: { $ref: '#/components/schemas/Order' } },
    required: ['data'],
  });
  expect(components.schemas.Order.properties).toMatchObject({
    status: { type: 'string', enum: ['pending', 'failed', 'paid', 'shipped', 'refunded'] },
    cardUrl: { anyOf: [{ type: 'string' }, { type: 'null' }] },
  });
  expect(components.schemas.Charge.anyOf).toHaveLength(3);
  expect(components.schemas.Playback.required).not.toContain('playlist');
  expect(paths['/api/transactions/export'].get.responses[200].content).toHaveProperty('text/csv');
  expect(paths['/api/playback'].delete.responses[204]).not.toHaveProperty('content');
  expect(components.schemas.RefusalDetails.properties.reason.enum).toEqual(
    Object.keys(REFUSAL_REASONS),
  );
});

test('every reference in the document leads somewhere', () => {
  const names = [...JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g)];
  expect(new Set(names.map(([, name]) => name))).toEqual(
    new Set(Object.keys(document.components.schemas)),
  );
});

test('the refusals that the web app acts on give their reasons', async () => {
  const [fan, penniless] = [await createBuyer(site), await createTestUser(site)];
  const [video, other] = [await createGoods(site), await createGoods(site)];
  await pay(site, fan, video, undefined, 'key');
  const refusals = {
    alreadyOwned: await pay(site, fan, video),
    keyReused: await pay(site, fan, other, undefined, 'key'),
    lowBalance: await pay(site, penniless, video),
    soldOut: await pay(site, fan, await testing.createShow(site, 0)),
    notOnSale: await pay(site, fan, { itemType: 'video', itemId: await createTestItem(site) }),
    notEntitled: await site.call('GET', `/api/videos/${other.itemId}/playback`, { as: fan }),
    planNeeded: await site.call('POST', '/event/create', { as: fan, body: testing.showBody() }),
    pairingExpired: await site.call('POST', '/api/pairing/claim', {
      body: { secret: 'f'.repeat(64) },
    }),
  };
  expect(Object.values(refusals).map((one) => one.json().details.reason)).toEqual(
    Object.keys(refusals),
  );
});

describe('successes that no other test meets', () => {
  let admin;
  beforeAll(async () => void (admin = await createTestUser(site, { role: 'admin' })));
  const asAdmin = async (method, url, body?) =>
    (await site.call(method, url, { as: admin, body })).json();

  test('quotes a plan and a gift to a new charity', async () => {
    const [fan, id] = [await createBuyer(site), randomUUID()];
    const charity = { title: 'Music for All', payee: admin.email, listed: true };
    expect(await asAdmin('PUT', `/api/admin/charities/${id}`, charity)).toEqual({});
    expect((await asAdmin('GET', '/api/admin/charities')).data).toMatchObject([{ _id: id }]);
    const gift = await pay(site, fan, { recipientId: id, cents: 500 }, '/api/donations/quote');
    const plan = await pay(site, fan, { period: 'Month' }, '/api/subscription/quote');
    expect([gift.json().data.cents, plan.json().data.cents]).toEqual([500, 499]);
  });

  test('ships an order', async () => {
    const goods = await createGoods(site, { kind: 'clothes', physical: true });
    await asAdmin('PUT', `/api/studio/items/${goods.itemId}/stock`, { stock: 'M: 1' });
    const shipment = {
      size: 'M',
      shipping_country: 'US',
      shipping_state: 'Ohio',
      shipping_city: 'Akron',
      shipping_zip: '44301',
      shipping_address: '1 Main St',
      shipping_telephone: '+1 (330) 555-0134',
    };
    const { data } = (await pay(site, await createBuyer(site), { ...goods, shipment })).json();
    expect(await asAdmin('POST', `/api/admin/orders/${data._id}/ship`)).toEqual({});
    expect((await asAdmin('GET', '/api/admin/orders')).data).toContainEqual(
      expect.objectContaining({ _id: data._id, status: 'shipped' }),
    );
  });

  test('takes a video out of a channel', async () => {
    const id = await createTestItem(site, { kind: 'channel' });
    const url = `/api/admin/channels/${id}/videos/${await createTestItem(site)}`;
    const videos = async () => (await asAdmin('GET', `/api/studio/items/${id}`)).data.videos;
    await asAdmin('PUT', url);
    expect(await videos()).toHaveLength(1);
    await asAdmin('DELETE', url);
    expect(await videos()).toEqual([]);
  });

  test('deletes a shelf', async () => {
    const [first, ...others] = (await asAdmin('GET', '/api/admin/shelves')).data;
    await asAdmin('DELETE', `/api/admin/shelves/${first._id}`);
    expect((await asAdmin('GET', '/api/admin/shelves')).data).toEqual(others);
  });

  test('sets the logo', async () => {
    const body = await sharp({
      create: { width: 400, height: 400, channels: 3, background: 'red' },
    })
      .png()
      .toBuffer();
    const headers = { 'content-type': 'image/png' };
    await site.call('PUT', '/api/admin/settings/logo', { as: admin, headers, body });
    expect((await asAdmin('GET', '/api/admin/settings')).data.logo.url).toMatch(/^\/media\//);
  });

  test('replaces the backup codes', async () => {
    const as = await createTestUser(site);
    const { backupCodes, code } = await testing.enableTwoFactor(site, as);
    const replace = async (body?) =>
      (await site.call('POST', '/api/auth/2fa/backup-codes', { as, body })).json();
    const { reqId, details } = await replace();
    expect(details.reason).toBe('codeNeeded');
    const fresh = (await replace({ reqId, OTP: await code() })).backupCodes;
    expect(new Set([...backupCodes, ...fresh]).size).toBe(2 * backupCodes.length);
  });
});
