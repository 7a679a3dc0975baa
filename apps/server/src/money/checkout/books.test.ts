/** Random purchases of tiers, passes and parcels with tax and codes, line-ups, the share of plan income, gifts, whole and partial refunds, renewals, retries, deposits, withdrawals and deletions, two at a time. The books must balance after each. */
import { exactUnits, wholeTokens } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { updateItem } from '../../catalogue/items';
import { setLineUp, setOperatorPercent, setShared } from '../../catalogue/lineUps';
import { recordWatching } from '../../catalogue/watchTime';
import { closeMonths, setPoolPercent } from '../pool';
import { unbackedTokens } from '../chain/books';
import { grantTokens } from '../grants';
import { Refused, takeTurns } from '../../platform/http';
import { accounts, auditLedger, balanceOf, surplusOf } from '../ledger';
import { rowsOf } from '../../platform/platform';
import { discounts, offers, postageRates } from '../offers/tables';
import { issueCode } from '../redeem';
import { taxRates, taxSetup } from '../tax/tables';
import * as testing from '../../testing';
import { auditOrders } from '../../testing/books';
import * as onChain from '../../testing/chain';
import { orderLinesOf, orders, recordCardPayout } from '.';

const { createBuyer, createGoods, createShow, createTestUser, pay } = testing;
const [TICKETS, SHIRTS, PER_OFFER, PER_CODE] = [4, 3, 3, 2];
const PARCEL = {
  shipping_country: 'US',
  shipping_state: 'Ohio',
  shipping_city: 'Akron',
  shipping_zip: '44301',
  shipping_address: '1 Main St',
  shipping_telephone: '+1 (330) 555-0134',
};
const DAY_MS = 86_400_000;

let site, db, chain, admin;
beforeAll(async () => {
  chain = await onChain.startTestChain(18);
  site = await onChain.startSiteOn(chain, { WITHDRAWAL_FEE_TOKENS: '0.5' });
  ({ db } = site.platform);
  await testing.giveTokens(site, 'float', 3000);
  admin = await createTestUser(site, { role: 'admin' });
  // The test's own record, since a statement is erased with its account.
  await db.execute(sql`create table paid_out (key text primary key, cents integer)`);
  await db.insert(taxSetup).values({});
  await db.insert(taxRates).values([
    { country: 'DE', digitalPpm: 190_000, physicalPpm: 70_000 },
    { country: 'CH', digitalPpm: 81_000, physicalPpm: 26_000 },
  ]);
  await db.insert(postageRates).values({ country: 'US', cents: 149 });
  await db.transaction((tx) => setPoolPercent(tx, 37, site.platform.now()));
});
afterAll(() => site.close().then(chain.close));

async function createWorld() {
  const artist = await createTestUser(site, { artist: true });
  const people = [
    artist,
    await createBuyer(site, 700),
    await createBuyer(site, 250),
    await createBuyer(site, 3000),
  ];
  const shows = [
    await createShow(site, TICKETS, artist.id),
    await createShow(site, TICKETS, artist.id),
  ];
  const goods = [
    ...shows,
    await createGoods(site, { ownerId: artist.id, priceCents: 333 }),
    await createGoods(site, { priceCoins: 70 }),
  ];
  const support = await createTestUser(site, { artist: true });
  const unsigned = await testing.createTestItem(site, { kind: 'star' });
  const stars = [artist.linkedArtistId, support.linkedArtistId, unsigned];
  const videoIds = [goods[2].itemId, (await createGoods(site, { ownerId: support.id })).itemId];
  const channel = await createGoods(site, { kind: 'channel', priceCents: 211, videoIds });
  await db.transaction((tx) => setShared(tx, channel.itemId, true));
  const code = await db.transaction((tx) =>
    issueCode(tx, { reward: { kind: 'tokens', coins: 40 }, maxUses: 2, expiresAt: null }),
  );
  const sizes = [{ size: 'M', stock: SHIRTS }];
  const shirt = await createGoods(site, {
    kind: 'clothes',
    ownerId: people[1].id,
    physical: true,
    sizes,
  });
  async function offer(priceCents, ...held) {
    const row = {
      itemIds: held.map(({ itemId }) => itemId),
      name: 'Offer',
      priceCents,
      limit: PER_OFFER,
    };
    const [{ id }] = await db.insert(offers).values(row).returning();
    return { ...held[0], offerId: id };
  }
  const offered = [
    await offer(777, ...shows),
    await offer(299, shows[0]),
    {
      ...(await offer(1001, shows[1], goods[2], shirt)),
      sizes: { [shirt.itemId]: 'M' },
      shipment: PARCEL,
    },
  ];
  const codes = await db
    .insert(discounts)
    .values(
      [{ percent: 33 }, { percent: 100 }, { cents: 290 }].map((off) => ({
        ...off,
        code: crypto.randomUUID().slice(0, 8).toUpperCase(),
        maxUses: PER_CODE,
        createdAt: site.platform.now(),
      })),
    )
    .returning();
  for (const person of people) person.address = await onChain.depositAddress(site, person);
  await chain.pay(chain.keys.treasury.address, exactUnits(await unbackedTokens(db), 18));
  await onChain.settle(site, chain);
  return { artist, stars, channel, videoIds, people, shows, goods, offered, codes, code, sent: [] };
}

const pick = (list, n) => list[n % list.length];
const answered = ({ statusCode, body }) =>
  expect(statusCode < 500 ? 'answered' : body).toBe('answered');
const orRefused = (work) =>
  db.transaction(work).catch((error) => expect(error).toBeInstanceOf(Refused));

/** A card payment is paid, declined, or left for later. */
async function send([as, body, url, key], n) {
  const answer = await pay(site, as, body, url, key);
  answered(answer);
  const { _id, cardUrl } = answer.json().data ?? {};
  if (cardUrl) await answerCard(as, _id, pick(['pay', 'pay', 'decline', 'cancel', 'pay'], n));
}

const answerCard = async (as, id, answer) =>
  answered(await site.call('POST', `/api/dev/sandbox/${id}`, { as, body: { answer } }));

async function leave(as) {
  const giveUp = (await site.call('GET', '/api/user/remainder', { as })).json().data;
  const answer = await site.call('POST', '/api/user/delete', {
    as,
    body: { password: as.password, giveUp },
  });
  answered(answer);
  as.gone ||= answer.statusCode === 200;
}

function order(world, as, body, url, n) {
  const request = [
    as,
    {
      method: pick(['tokens', 'card', 'tokens'], n >> 3),
      country: pick(['DE', 'CH', 'US'], n >> 2),
      ...body,
    },
    url,
    crypto.randomUUID(),
  ];
  world.sent.push(request);
  return send(request, n);
}

const finishShow = (state, settle) => (world, _as, n) =>
  db.transaction(async (tx) => {
    const { itemId } = pick(world.shows, n);
    await updateItem(tx, itemId, { show: { state } });
    await site.checkout[settle](tx, itemId, { why: 'cancelled', title: 'The show' });
  });

const makeRefunds = () => site.platform.jobs.drain(/owed-refunds/);

async function paidOrder({ people }, n) {
  const theirs = sql`status in ('paid', 'shipped') and user_id in ${people.map(({ id }) => id)}`;
  const paid = await db
    .select()
    .from(orders)
    .where(theirs)
    .orderBy(orders.createdAt, orders.amount);
  return paid.length > 0 ? pick(paid, n) : null;
}

/** Does something to one of the world's paid orders, if it has any. */
const withOrder = (act) => async (world, _as, n) => {
  const paid = await paidOrder(world, n);
  if (paid) await orRefused((tx) => act(tx, paid, n));
};

/** Each takes the world, a person and a random number. */
const OPERATIONS = {
  buy: (world, as, n) => order(world, as, pick(world.goods, n), '/api/purchases', n),
  buyTicket: (world, as, n) => order(world, as, pick(world.shows, n), '/api/purchases', n),
  buyChannel: (world, as, n) => order(world, as, world.channel, '/api/purchases', n),
  bill({ stars, goods, offered }, _as, n) {
    const subjects = [
      ...goods.map(({ itemId }) => itemId),
      ...offered.map(({ offerId }) => offerId),
    ];
    const places = stars
      .slice(0, n % 4)
      .map((starId, at) => ({ starId, parts: 1 + ((n >> at) % 7) }));
    return db.transaction(async (tx) => {
      await takeTurns(tx, 'line-ups');
      await setLineUp(tx, pick(subjects, n >> 2), places, true);
    });
  },
  agree: ({ stars }, _as, n) =>
    db.transaction((tx) =>
      setOperatorPercent(tx, pick(stars, n), pick([0, 7, 33, 100, null], n >> 2)),
    ),
  watch: ({ videoIds }, { id: userId }, n) =>
    db.transaction((tx) =>
      recordWatching(
        tx,
        { userId, itemId: pick(videoIds, n), playedS: 1 + (n % 29) },
        site.platform.now(),
      ),
    ),
  changePool: (_world, _as, n) =>
    db.transaction((tx) => setPoolPercent(tx, pick([37, 100, 0, 61], n), site.platform.now())),
  sharePlans: () => closeMonths(site.platform),
  buyOffer(world, as, n) {
    const choices = {
      quantity: pick([1, 1, 2], n >> 2),
      // The same bits choose the country, which for two tickets would always be one with no tax.
      ...(n >= 500 && { country: 'DE' }),
      gift: n % 7 === 6,
      discountCode: world.codes[(n >> 4) % 6]?.code,
    };
    return order(world, as, { ...pick(world.offered, n), ...choices }, '/api/purchases', n);
  },
  /** A spare ticket goes by link to somebody else. */
  async give({ people }, as, n) {
    const [gift] = (await site.call('GET', '/api/gifts', { as })).json().data ?? [];
    if (!gift) return;
    answered(await site.call('POST', `/api/gifts/${gift._id}/link`, { as }));
    const [{ token }] = await rowsOf(db, sql`select token from tickets where id = ${gift._id}`);
    if (token) answered(await site.call('POST', `/api/claims/${token}`, { as: pick(people, n) }));
  },
  refundAmount: withOrder((tx, { id, amount }, n) =>
    site.checkout.refundOrder(tx, id, { amount: 1n + (amount * BigInt(n)) / 1500n, key: `${n}` }),
  ),
  refundLine: withOrder(async (tx, { id }, n) => {
    const lineIds = [pick(await orderLinesOf(tx, id), n >> 2).id];
    await site.checkout.refundOrder(tx, id, { lineIds, key: `${n}` });
  }),
  refundTicket: withOrder((tx, { id }, n) =>
    site.checkout.refundOrder(tx, id, { tickets: 1, key: `${n}` }),
  ),
  ship: withOrder((tx, { id }) => site.checkout.markShipped(tx, id)),
  includeTax: (_world, _as, n) => db.update(taxSetup).set({ included: n % 2 === 0 }),
  subscribe: (world, as, n) =>
    order(world, as, { period: pick(['Month', 'Season'], n) }, '/api/subscription', n),
  donate: (world, as, n) =>
    order(
      world,
      as,
      { recipientId: world.artist.linkedArtistId, cents: 100 + n },
      '/api/donations',
      n,
    ),
  topUp: (world, as, n) => order(world, as, { cents: 100 + n, method: 'card' }, '/api/buytoken', n),
  retry: (world, _as, n) => world.sent.length > 0 && send(pick(world.sent, n), 0),
  redeem: async ({ code }, as) =>
    answered(await site.call('POST', '/api/redeem', { as, body: { code } })),
  cancelPlan: async (_world, as) =>
    answered(await site.call('DELETE', '/subscription/cancel', { as })),
  async refund(world, _as, n) {
    const paid = await paidOrder(world, n);
    if (!paid) return;
    const { id, method, escrowed } = paid;
    const left = await orRefused(async (tx) => {
      await site.checkout.refundOrder(tx, id);
      return balanceOf(tx, accounts.revenue('token'));
    });
    if (left !== undefined && method === 'tokens' && !escrowed)
      expect(left).toBeGreaterThanOrEqual(0n);
  },
  async collect(_world, _as, n) {
    await admin.renew();
    const { token } = (await site.call('GET', '/api/admin/revenue', { as: admin })).json().data;
    const body = {
      key: crypto.randomUUID(),
      asset: 'token',
      units: token,
      to: pick(['wallet', 'wallet', 'float'], n),
    };
    answered(await site.call('POST', '/api/admin/revenue', { as: admin, body }));
  },
  /** So that a refund finds nothing of the operator's to draw on. */
  async emptyFloat() {
    const tokenUnits = await balanceOf(db, accounts.float);
    const grant = { userId: admin.id, tokenUnits, key: crypto.randomUUID(), title: 'All of it' };
    if (tokenUnits > 0n)
      await orRefused((tx) => grantTokens(tx, { ...grant, at: site.platform.now() }));
  },
  fillFloat: () => chain.pay(chain.keys.treasury.address, '500'),
  leave: (_world, as) => leave(as),
  /** The artist goes while a fan is on the card page. */
  async leaveUnpaid(world, as, n) {
    const gift = { recipientId: world.artist.linkedArtistId, cents: 100 + n };
    const [body, url] = n % 2 ? [gift, '/api/donations'] : [world.goods[2], '/api/purchases'];
    const { _id } = (await pay(site, as, { ...body, method: 'card' }, url)).json().data ?? {};
    for (const index of world.shows.keys()) await OPERATIONS.endShow(world, as, index);
    await leave(world.artist);
    if (_id) await answerCard(as, _id, 'pay');
  },
  tip: ({ shows }, { id: userId }, n) =>
    orRefused((tx) =>
      site.checkout.tip(tx, {
        userId,
        showId: shows[0].itemId,
        tokenUnits: BigInt(n + 1),
        key: `${n}`,
      }),
    ),
  payOut: ({ artist }, _as, n) =>
    orRefused(async (tx) => {
      const payout = { userId: artist.id, cents: 1 + (n % 300), key: `${n}` };
      await recordCardPayout(tx, { ...payout, at: site.platform.now() });
      await tx.execute(sql`insert into paid_out values (${`${artist.id} ${n}`}, ${payout.cents})
        on conflict do nothing`);
    }),
  deposit: (_world, as, n) =>
    chain.pay(as.address, `${n % 90}.${n}1`, pick(['token', 'token', 'bnb'], n)),
  async withdraw({ people }, as, n) {
    const address = n % 4 ? onChain.newAddress() : pick(people, n >> 2).address;
    const asset = pick(['token', 'token', 'bnb'], n);
    answered(
      await onChain.withdraw(site, as, { asset, address, amount: `${10 + (n % 200)}.${n}` }),
    );
  },
  runChain: (_world, _as, n) => chain.mine(1 + (n % 2)).then(() => onChain.catchUp(site)),
  endShow: finishShow('replay', 'releaseShow'),
  cancelShow: finishShow('cancelled', 'refundAll'),
  makeRefunds,
  async passTime({ people }, _as, n) {
    site.advance(pick([0.01, 15, 30], n) * DAY_MS);
    await testing.sweepCheckout(site);
    for (const person of people) if (!person.gone) await person.renew();
  },
};

/** Each selects what is wrong, by comparing the ledger with records that are kept apart from it. */
const FAULTS = {
  'cards have paid what the orders say': sql`select id from ledger_accounts where id = 'site:outside:cents' and -balance <>
    (select sum(amount - refunded_amount) from orders where method = 'card' and status in ('paid', 'shipped', 'refunded'))
    - (select coalesce(sum(cents), 0) from paid_out)`,
  'a statement adds up to its wallet': sql`select id from users u where erased_at is null and 0 <>
    (select coalesce(sum(amount), 0) from transactions
      where user_id = u.id and asset = 'token' and status <> 'failed' and (status <> 'pending' or kind <> 'earning'))
    - (select coalesce(sum(e.amount), 0) from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
      where account_id in (u.id || ':user:token', u.id || ':debt:token') and t.kind <> 'issue')`,
  'an order has a ticket for each seat that it keeps': sql`select l.id from order_lines l
    join orders o on o.id = l.order_id where o.kind = 'item' and o.delivered and l.goods = 'digital'
    and case when l.reversed_by is null then o.quantity else 0 end <> (select count(*) from tickets t
      where t.order_id = o.id and t.withdrawn_at is null and l.item_id = any(t.item_ids))`,
  'people have what their tickets open, and nothing else': sql`select user_id from entitlements full join (
      select id as ticket_id, holder_id as user_id, unnest(item_ids) as item_id, true as held
      from tickets where withdrawn_at is null and holder_id is not null
    ) held using (ticket_id, user_id, item_id) join users u on u.id = user_id
    where erased_at is null and (granted_at is null or held is null)`,
  'nobody pays twice for a seat of their own': sql`select user_id from orders
    where kind = 'item' and status = 'paid' and offer_id is null and quantity = 1 and not gift
    group by user_id, item_id having count(*) > 1`,
  'no offer or code is oversold': sql`select 1 from orders where delivered and status <> 'refunded'
      and offer_id is not null group by offer_id having sum(quantity) > ${PER_OFFER}::int
    union all select 2 from orders where delivered and status <> 'refunded'
      and discount_id is not null group by discount_id having count(*) > ${PER_CODE}::int`,
  'a card sale’s invoice and credit notes come to what it kept': sql`select o.id from orders o
    where o.method = 'card' and o.delivered and o.kind in ('item', 'plan')
    and o.amount - o.refunded_amount <> (select coalesce(sum(total_cents), 0) from invoices where order_id = o.id)`,
  'a deleted account holds and owes nothing': sql`select a.id from ledger_accounts a
    join users u on u.id = a.owner_id where erased_at is not null and balance <> 0`,
  'revenue is overdrawn only once the float is empty': sql`select r.id from ledger_accounts r, ledger_accounts f
    where r.id = 'site:revenue:token' and r.balance < 0 and f.kind = 'float' and f.balance > 0`,
  'no ticket is made or lost': sql`select item_id from programs p where ${TICKETS}::int <> tickets_left
    + (select coalesce(sum(o.quantity), 0) from order_lines l join orders o on o.id = l.order_id
      where o.kind = 'item' and l.item_id = p.item_id and l.reversed_by is null and (o.delivered
        or exists (select from stock_taken s where s.order_id = o.id and s.ref_id = l.item_id and s.kind = 'item'
          and o.held_until is not null)))`,
};

/** The first run, so that every kind of transfer is reached whatever the seed. */
const TOUR = [
  ['buy', 2],
  ['refund', 0],
  ['buyTicket', 0],
  ['endShow', 0],
  ['subscribe', 0],
  ['donate', 0],
  ['topUp', 0],
  ['deposit', 30],
  ['withdraw', 1],
  ['collect', 0],
  ['refund', 0],
  ['leaveUnpaid', 1],
  ['tip', 0],
  ['leave', 0],
  ['deposit', 30],
  ['emptyFloat', 0],
  ['cancelShow', 0],
].map(([name, n]) => [[name, 3, n]]);

/** The second: a pass, a parcel and a gift, each refunded in parts, around one night that is cancelled. */
const FESTIVAL = [
  ['buyOffer', 3, 68],
  ['buyOffer', 2, 81],
  ['give', 3, 1],
  ['refundAmount', 0, 500],
  ['refundAmount', 0, 301],
  ['includeTax', 0, 1],
  ['buyOffer', 1, 16],
  ['buyOffer', 3, 6],
  ['cancelShow', 0, 0],
  ['makeRefunds', 0, 0],
  ['refundLine', 0, 8],
  ['refundLine', 0, 9],
  ['endShow', 0, 1],
  ['refundAmount', 0, 700],
  ['refund', 0, 0],
].map((step) => [step]);

/** The third: a refund after the revenue has been collected, which the float must cover. */
const COVERED = [[['buy', 3, 3]], [['collect', 3, 2]], [['refund', 3, 0]]];

/** The fourth: a bill of three with tips and refunds, then a plan that is shared, refunded and taken back. */
const LINE_UP = [
  ['bill', 0, 3],
  ['agree', 0, 4],
  ['buyTicket', 3, 8],
  ['tip', 3, 100],
  ['buyChannel', 2, 8],
  ['refundAmount', 0, 500],
  ['endShow', 0, 0],
  ['subscribe', 1, 1],
  ['watch', 1, 4],
  ['watch', 1, 11],
  ['passTime', 0, 2],
  ['passTime', 0, 1],
  ['sharePlans', 0, 0],
  ['refund', 0, 0],
  ['refund', 0, 0],
  ['refund', 0, 0],
  ['refund', 0, 0],
  ['passTime', 0, 2],
  ['passTime', 0, 1],
  ['sharePlans', 0, 0],
].map((step) => [step]);

/** The fifth: a taxed pass for two by card, of which one ticket goes back, and then a night. */
const ONE_TICKET = [
  ['buyOffer', 3, 561],
  ['give', 3, 1],
  ['refundAmount', 0, 100],
  ['refundTicket', 0, 0],
  ['cancelShow', 0, 0],
  ['endShow', 0, 1],
].map((step) => [step]);

test('the books balance after every step', async () => {
  const step = fc.tuple(
    fc.constantFrom(
      ...Object.keys(OPERATIONS),
      'buy',
      'refund',
      'buyOffer',
      'buyOffer',
      'buyOffer',
      'refundAmount',
      'refundTicket',
      'cancelShow',
      'makeRefunds',
      'bill',
      'watch',
    ),
    fc.nat(3),
    fc.nat(999),
  );
  const rounds = fc.array(fc.tuple(step, step), { minLength: 20, maxLength: 20 });
  const balanced = fc.asyncProperty(fc.noBias(rounds), async (pairs) => {
    const world = await createWorld();
    for (const pair of [...pairs, [['makeRefunds', 0, 0]]]) {
      await Promise.all(
        pair.map(([name, who, n]) => OPERATIONS[name](world, world.people[who], n)),
      );
      expect([await auditLedger(db), await auditOrders(db)]).toEqual([[], {}]);
      for (const [rule, query] of Object.entries(FAULTS))
        expect({ [rule]: await rowsOf(db, query) }).toEqual({ [rule]: [] });
    }
    const unrefunded = sql`select order_id from owed_refunds union all select l.order_id
      from order_lines l join programs p using (item_id) where p.state = 'cancelled' and l.escrowed`;
    expect(await rowsOf(db, unrefunded)).toEqual([]);
    const surplus = await surplusOf(db, 'token');
    const lacking = surplus < 0n ? exactUnits(-surplus, 18) : null;
    expect((await site.chain.reconcile()).faults).toEqual(
      lacking ? [expect.stringContaining(`${lacking} GLOW short of what users hold`)] : [],
    );
    await chain.pay(
      chain.keys.treasury.address,
      exactUnits(wholeTokens(1000) - (surplus < 0n ? surplus : 0n), 18),
    );
    await onChain.settle(site, chain);
    const settled = await site.chain.reconcile();
    expect(settled).toMatchObject({
      faults: [],
      openWithdrawals: 0,
      assets: [{ difference: '0' }, { difference: '0' }],
    });
  });
  await fc.assert(balanced, {
    seed: Number(process.env.BOOKS_SEED ?? 6),
    numRuns: Number(process.env.BOOKS_RUNS ?? 10),
    examples: [[TOUR], [FESTIVAL], [COVERED], [LINE_UP], [ONE_TICKET]],
    endOnFailure: true,
  });
  const reached = await rowsOf(db, sql`select distinct kind from ledger_transfers`);
  const kinds = [
    'purchase',
    'subscription',
    'donation',
    'topUp',
    'refund',
    'release',
    'deposit',
    'withdrawalSent',
    'revenue',
    'cover',
    'pool',
    'closing',
  ];
  expect(kinds.filter((one) => !reached.some(({ kind }) => kind === one))).toEqual([]);
  const [sold] = await rowsOf(
    db,
    sql`select bool_or(l.tax > 0 and l.refunded_tax between 1 and l.tax - 1) as "tax refunded in part",
      bool_or(goods = 'postage') as postage, bool_or(discount_id is not null) as codes,
      bool_or(o.amount = 0 and o.kind = 'item') as "free orders",
      bool_or(reversed_by is not null and status = 'paid') as "one night refunded",
      bool_or(o.method = 'card' and o.quantity < l.quantity) as "one ticket refunded",
      exists (select from order_shares group by line_id having count(*) > 1) as "line-ups",
      exists (select from pool_parts where payee_id is not null and amount < 0) as "plan shares taken back",
      exists (select from tickets where holder_id <> giver_id) as gifts
      from order_lines l join orders o on o.id = l.order_id where delivered`,
  );
  expect(Object.keys(sold).filter((what) => !sold[what])).toEqual([]);
  expect(site.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);

  await chain.pay(onChain.newAddress(), '1', 'token', chain.keys.treasury.connect(chain.rpc));
  await chain.mine();
  expect((await site.chain.reconcile()).faults).toContain(
    'The chain holds 1 GLOW less than the ledger.',
  );
}, 300_000);
