/** Money that has nobody to go to, or nobody to come from, on a site with no chain. */
import { wholeTokens } from '@houselights/contracts/money';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { judge } from '../../app/cli/verdict';
import { readMigrations, rowsOf } from '../../platform/platform';
import * as testing from '../../testing';
import { issueUpTo } from '../grants';
import { accounts, auditLedger, balanceOf, balancesOf, move, transfer } from '../ledger';

const { createBuyer, createGoods, createShow, createTestUser, pay } = testing;
const DAY_MS = 86_400_000;

let site, db, admin;
beforeAll(async () => {
  site = await testing.startTestSite({ DEMO_CHAIN: 'false' });
  ({ db } = site.platform);
  admin = await createTestUser(site, { role: 'admin' });
});
afterEach(async () => {
  expect(await auditLedger(db)).toEqual([]);
  expect(
    await rowsOf(db, sql`select id from ledger_accounts where closed and balance <> 0`),
  ).toEqual([]);
});
afterAll(() => site.close());

const post = (legs) =>
  db.transaction((tx) =>
    transfer(tx, { key: crypto.randomUUID(), kind: 'test', legs, at: site.platform.now() }),
  );
const erase = (as, giveUp?) =>
  site.call('POST', '/api/user/delete', { as, body: { password: as.password, giveUp } });
const remainder = async (as) => (await site.call('GET', '/api/user/remainder', { as })).json().data;
const revenue = (asset = 'token') => balanceOf(db, accounts.revenue(asset as 'token'));
const tokens = async ({ id }) => (await balancesOf(db, id)).token;
const orderId = async (paying) => (await paying).json().data._id;
const refund = (id) => db.transaction((tx) => site.checkout.refundOrder(tx, id));
const standing = async () =>
  (await site.call('GET', '/api/admin/revenue', { as: admin })).json().data;
const collect = (units) =>
  site.call('POST', '/api/admin/revenue', {
    as: admin,
    body: { key: crypto.randomUUID(), asset: 'token', units: String(units), to: 'wallet' },
  });
const fillFloat = async (coins) => {
  const total = wholeTokens(coins) - (await balanceOf(db, accounts.issued));
  await db.transaction((tx) => issueUpTo(tx, total, site.platform.now()));
};

test('a refund after the revenue was collected comes from the float, or is refused', async () => {
  const fan = await createBuyer(site, 100);
  const id = await orderId(pay(site, fan, await createGoods(site)));
  await collect(await revenue());
  await fillFloat(60);
  await expect(refund(id)).rejects.toThrow('own funds are 40 GLOW short of this refund');
  expect(await tokens(fan)).toBe(0n);
  await fillFloat(40);
  await refund(id);
  expect([await tokens(fan), await revenue(), await balanceOf(db, accounts.float)]).toEqual([
    wholeTokens(100),
    0n,
    0n,
  ]);
});

test('a cancellation refunds everyone even so, and the operator sees what is lacking', async () => {
  const [fan, show] = [await createBuyer(site, 100), await createShow(site, 5)];
  await pay(site, fan, show);
  await db.transaction((tx) => site.checkout.releaseShow(tx, show.itemId));
  await collect(await revenue());
  await db.transaction((tx) =>
    site.checkout.refundAll(tx, show.itemId, { why: 'cancelled', title: 'The show' }),
  );
  await site.platform.jobs.drain(/owed-refunds/);
  expect(await tokens(fan)).toBe(wholeTokens(100));
  expect((await standing()).short.token).toBe(String(wholeTokens(100)));
  await fillFloat(100);
  expect(await standing()).toMatchObject({ token: '0', short: { token: '0' } });
});

test('a debt keeps back revenue, and its account for 30 days', async () => {
  const [fan, star] = [await createBuyer(site, 300), await createTestUser(site, { artist: true })];
  const id = await orderId(pay(site, fan, await createGoods(site, { ownerId: star.id })));
  await post(move(accounts.user(star.id, 'token'), accounts.issued, wholeTokens(80)));
  await refund(id);
  await pay(site, fan, await createGoods(site));
  expect((await standing()).kept.token).toBe(String(wholeTokens(80)));
  expect((await collect(wholeTokens(100))).json().error).toMatch('Only 20 GLOW can be taken out');

  expect((await erase(star)).json().error).toMatch(/debt of 80 GLOW .* or in 30 days/);
  site.advance(30 * DAY_MS);
  await Promise.all([star.renew(), admin.renew()]);
  expect([(await erase(star)).statusCode, await revenue()]).toEqual([200, wholeTokens(20)]);
});

test('no balance traps an account, and none goes unless it was named', async () => {
  const fan = await createBuyer(site, 7);
  await post([
    ...move(accounts.outside('bnb'), accounts.user(fan.id, 'bnb'), 500_000_000_000_000n),
    ...move(accounts.outside('cents'), accounts.user(fan.id, 'cents'), 30n),
  ]);
  const named = await remainder(fan);
  expect(named).toEqual({ token: String(wholeTokens(7)), bnb: '500000000000000', cents: '30' });
  expect((await erase(fan)).statusCode).toBe(409);
  expect((await erase(fan, { ...named, cents: '0.3' })).statusCode).toBe(400);
  expect((await erase(fan, { ...named, bnb: '1' })).json().error).toMatch('still holds 0.0005 BNB');
  expect((await erase(fan, named)).statusCode).toBe(200);
  expect([await revenue('bnb'), await revenue('cents')]).toEqual([500_000_000_000_000n, 30n]);
});

test('a gift to a deleted account is refused or refunded, and the operator stands in for its sales', async () => {
  const [fan, star] = [await createBuyer(site, 100), await createTestUser(site, { artist: true })];
  const [video, show] = [
    await createGoods(site, { ownerId: star.id }),
    await createShow(site, 5, star.id),
  ];
  const byCard = (body, url?) => orderId(pay(site, fan, { ...body, method: 'card' }, url));
  const gift = await byCard({ recipientId: star.linkedArtistId, cents: 700 }, '/api/donations');
  const [sale, ticket] = [await byCard(video), await byCard(show)];
  await db.execute(sql`update programs set state = 'replay' where item_id = ${show.itemId}`);
  expect((await erase(star)).statusCode).toBe(200);
  await db.execute(sql`update programs set state = 'upcoming' where item_id = ${show.itemId}`);

  const tip = { userId: fan.id, showId: show.itemId, tokenUnits: 5n, key: 'a' };
  await expect(db.transaction((tx) => site.checkout.tip(tx, tip))).rejects.toThrow(
    'has been deleted',
  );
  expect(await tokens(fan)).toBe(wholeTokens(100));

  const before = await revenue('cents');
  for (const id of [gift, sale, ticket])
    await site.call('POST', `/api/dev/sandbox/${id}`, { as: fan, body: { answer: 'pay' } });
  expect(await rowsOf(db, sql`select status from orders where id = ${gift}`)).toEqual([
    { status: 'refunded' },
  ]);
  await db.transaction((tx) => site.checkout.releaseShow(tx, show.itemId));
  expect((await revenue('cents')) - before).toBe(1000n);
  await refund(sale);
  expect((await revenue('cents')) - before).toBe(500n);
});

test('the migration frees what deleted accounts were left with, and covers overdrawn revenue', async () => {
  const gone = await createBuyer(site, 9);
  await db.execute(sql`update users set erased_at = now() where id = ${gone.id}`);
  await post(move(accounts.debt(gone.id, 'cents'), accounts.outside('cents'), 4n));
  await post(move(accounts.revenue('token'), accounts.float, (await revenue()) + wholeTokens(12)));
  const [float, cents] = [await balanceOf(db, accounts.float), await revenue('cents')];

  const migration = readMigrations().find(({ name }) => name.startsWith('0127'));
  // The first statement adds a column, which is there already.
  for (const statement of String(migration?.sql).split(';\n').slice(1, -1))
    await db.execute(statement);
  expect([await tokens(gone), await revenue(), await revenue('cents')]).toEqual([
    0n,
    0n,
    cents - 4n,
  ]);
  expect(await balanceOf(db, accounts.float)).toBe(float - wholeTokens(3));
});

test('with no chain, reconciling checks the books alone', async () => {
  expect(await judge(site)).toEqual({
    agrees: true,
    lines: ['The ledger balances. This site has no chain to check it against.'],
  });
  const tamper = (by) =>
    db.transaction(async (tx) => {
      await tx.execute(sql`set local session_replication_role = replica`);
      await tx.execute(
        sql`update ledger_accounts set balance = balance + ${by} where id = ${accounts.issued.id}`,
      );
    });
  await tamper(1);
  expect(await judge(site)).toMatchObject({
    agrees: false,
    lines: [expect.stringContaining('site:issued:token holds'), 'The ledger does not balance.'],
  });
  await tamper(-1);
});
