/** Random purchases, refunds, renewals, retries, deposits, withdrawals and deletions, two at a time. The books must balance after each. */
import { exactUnits, wholeTokens } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { updateItem } from '../../catalogue/items';
import { unbackedTokens } from '../chain/books';
import { grantTokens } from '../grants';
import { Refused } from '../../platform/http';
import { accounts, auditLedger, balanceOf, surplusOf } from '../ledger';
import { rowsOf } from '../../platform/platform';
import { issueCode } from '../redeem';
import * as testing from '../../testing';
import * as onChain from '../../testing/chain';
import { orders, recordCardPayout } from '.';

const { createBuyer, createGoods, createShow, createTestUser, pay } = testing;
const TICKETS = 2;
const DAY_MS = 86_400_000;

let site, db, chain, admin;
beforeAll(async () => {
  chain = await onChain.startTestChain(18);
  site = await onChain.startSiteOn(chain, { WITHDRAWAL_FEE_TOKENS: '0.5' });
  ({ db } = site.platform);
  await testing.giveTokens(site, 'float', 3000);
  admin = await createTestUser(site, { role: 'admin' });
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
  const code = await db.transaction((tx) =>
    issueCode(tx, { reward: { kind: 'tokens', coins: 40 }, maxUses: 2, expiresAt: null }),
  );
  for (const person of people) person.address = await onChain.depositAddress(site, person);
  await chain.pay(chain.keys.treasury.address, exactUnits(await unbackedTokens(db), 18));
  await onChain.settle(site, chain);
  return { artist, people, shows, goods, code, sent: [] };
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
    { method: pick(['tokens', 'card', 'tokens'], n >> 3), ...body },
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

/** Each takes the world, a person and a random number. */
const OPERATIONS = {
  buy: (world, as, n) => order(world, as, pick(world.goods, n), '/api/purchases', n),
  buyTicket: (world, as, n) => order(world, as, pick(world.shows, n), '/api/purchases', n),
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
  async refund({ people }, _as, n) {
    const theirs = sql`status = 'paid' and user_id in ${people.map(({ id }) => id)}`;
    const paid = await db
      .select()
      .from(orders)
      .where(theirs)
      .orderBy(orders.createdAt, orders.amount);
    if (paid.length === 0) return;
    const { id, method, escrowed } = pick(paid, n);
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
    orRefused((tx) =>
      recordCardPayout(tx, {
        userId: artist.id,
        cents: 1 + (n % 300),
        key: `${n}`,
        at: site.platform.now(),
      }),
    ),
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
  async passTime({ people }, _as, n) {
    site.advance(pick([0.01, 15, 30], n) * DAY_MS);
    await testing.sweepCheckout(site);
    for (const person of people) if (!person.gone) await person.renew();
  },
};

/** Each selects what is wrong, by comparing the ledger with records that are kept apart from it. */
const FAULTS = {
  'escrow is what its tickets paid': sql`select id from ledger_accounts a where kind = 'escrow' and balance <> (
    select coalesce(sum(amount - refunded_amount), 0) from orders
    where escrowed and item_id = a.owner_id and (method = 'card') = (a.asset = 'cents'))`,
  'cards have paid what the orders say': sql`select id from ledger_accounts where id = 'site:outside:cents' and -balance <>
    (select sum(amount - refunded_amount) from orders where method = 'card' and status in ('paid', 'refunded'))
    + (select coalesce(sum(amount), 0) from transactions where ref like 'payout:%')`,
  'a statement adds up to its wallet': sql`select id from users u where erased_at is null and 0 <>
    (select coalesce(sum(amount), 0) from transactions
      where user_id = u.id and asset = 'token' and status <> 'failed' and (status <> 'pending' or kind <> 'earning'))
    - (select coalesce(sum(e.amount), 0) from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
      where account_id in (u.id || ':user:token', u.id || ':debt:token') and t.kind <> 'issue')`,
  'people have what they paid for, once': sql`select user_id from entitlements full join (
      select user_id, item_id, count(*) as times from orders where kind = 'item' and status = 'paid' group by 1, 2
    ) paid using (user_id, item_id) join users u on u.id = user_id
    where erased_at is null and (granted_at is null or times is distinct from 1)`,
  'a deleted account holds and owes nothing': sql`select a.id from ledger_accounts a
    join users u on u.id = a.owner_id where erased_at is not null and balance <> 0`,
  'revenue is overdrawn only once the float is empty': sql`select r.id from ledger_accounts r, ledger_accounts f
    where r.id = 'site:revenue:token' and r.balance < 0 and f.kind = 'float' and f.balance > 0`,
  'no ticket is made or lost': sql`select item_id from programs p where ${TICKETS}::int <> tickets_left
    + (select count(*) from orders where kind = 'item' and item_id = p.item_id and (status = 'paid' or held_until is not null))`,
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

test('the books balance after every step', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(OPERATIONS), 'buy', 'refund'),
    fc.nat(3),
    fc.nat(999),
  );
  const rounds = fc.array(fc.tuple(step, step), { minLength: 20, maxLength: 20 });
  const balanced = fc.asyncProperty(fc.noBias(rounds), async (pairs) => {
    const world = await createWorld();
    for (const pair of pairs) {
      await Promise.all(
        pair.map(([name, who, n]) => OPERATIONS[name](world, world.people[who], n)),
      );
      expect(await auditLedger(db)).toEqual([]);
      for (const [rule, query] of Object.entries(FAULTS))
        expect({ [rule]: await rowsOf(db, query) }).toEqual({ [rule]: [] });
    }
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
    numRuns: Number(process.env.BOOKS_RUNS ?? 6),
    examples: [[TOUR]],
    endOnFailure: true,
  });
  const reached = await rowsOf(db, sql`select distinct kind from ledger_transfers`);
  expect(reached.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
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
      'closing',
    ]),
  );
  expect(site.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);

  await chain.pay(onChain.newAddress(), '1', 'token', chain.keys.treasury.connect(chain.rpc));
  await chain.mine();
  expect((await site.chain.reconcile()).faults).toContain(
    'The chain holds 1 GLOW less than the ledger.',
  );
}, 300_000);
