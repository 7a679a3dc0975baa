import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { accounts, auditLedger, balanceOf } from '../../money/ledger';
import { planStatus } from '../../catalogue/subscriptions';
import { createBuyer, createTestUser, startTestSite } from '../../testing';

let site, admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
afterAll(() => site.close());

const asAdmin = (method, url, body?) => site.call(method, url, { as: admin, body });
const revenue = async () => BigInt((await asAdmin('GET', '/api/admin/revenue')).json().data.token);
const collect = (units, to, changes = {}) =>
  asAdmin('POST', '/api/admin/revenue', {
    key: randomUUID(),
    asset: 'token',
    units: String(units),
    to,
    ...changes,
  });

async function subscriber() {
  const fan = await createBuyer(site);
  const answer = await site.call('POST', '/api/subscription', {
    as: fan,
    headers: { 'idempotency-key': randomUUID() },
    body: { period: 'Month', method: 'tokens' },
  });
  expect(answer.statusCode).toBeLessThan(300);
  return fan;
}

test('revenue is collected once, to the float or a wallet, and never beyond what there is', async () => {
  const { db } = site.platform;
  await subscriber();
  const [earned, float] = [await revenue(), await balanceOf(db, accounts.float)];
  const key = randomUUID();
  await collect(7, 'float', { key });
  await collect(7, 'float', { key });
  expect(await balanceOf(db, accounts.float)).toBe(float + 7n);

  const answers = await Promise.all([1, 2, 3].map(() => collect(earned - 7n, 'wallet')));
  expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409, 409]);
  expect([await revenue(), await balanceOf(db, accounts.user(admin.id, 'token'))]).toEqual([
    0n,
    earned - 7n,
  ]);
  expect(await auditLedger(db)).toEqual([]);
});

test('BNB does not go into the float', async () => {
  expect((await collect(1, 'float', { asset: 'bnb' })).json().error).toBe(
    'The float holds only tokens.',
  );
});

test('a suspended user, who cannot cancel, is not charged again and keeps the paid time', async () => {
  const fan = await subscriber();
  const status = () => planStatus(site.platform.db, fan.id, site.platform.now());
  const { dateEnd } = await status();
  await asAdmin('PUT', `/api/admin/users/${fan.id}/suspension`);
  expect(await status()).toMatchObject({ renewsBy: null, canceled: true, dateEnd });
});
