import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { getUser } from '../../accounts/users';
import { findItem } from '../../catalogue/items';
import { sittings } from '../../catalogue/watchTime';
import { enterRoom } from '../../live/chat/members';
import { earningsOf } from '../../money/checkout';
import { sharesOf } from '../../money/checkout/lines';
import { auditLedger } from '../../money/ledger';
import { closeMonths, monthOf, spanOf } from '../../money/pool';
import { rowsOf } from '../../platform/platform';
import * as testing from '../../testing';
import { auditOrders } from '../../testing/books';

const { createBuyer, createGoods, createShow, createTestItem, createTestUser, mailTo } = testing;
const DAY_MS = 86_400_000;

let site, db, admin;
beforeAll(async () => {
  site = await testing.startTestSite();
  ({ db } = site.platform);
  admin = await createTestUser(site, { role: 'admin' });
});
afterEach(async () => expect([await auditLedger(db), await auditOrders(db)]).toEqual([[], {}]));
afterAll(() => site.close());

const call = (as, method, url, body) => site.call(method, url, { as, body });
async function ok(...request) {
  const answer = await call(...request);
  expect(answer.statusCode < 300 ? 'done' : answer.body).toBe('done');
  return answer.json().data;
}
const status = async (...request) => (await call(...request)).statusCode;
const artist = () => createTestUser(site, { artist: true });
const lineUp = (id) => `/api/studio/line-ups/${id}`;
const places = (...pairs) => pairs.map(([who, parts]) => ({ starId: who.linkedArtistId, parts }));
const bill = (id, ...pairs) => ok(admin, 'PUT', lineUp(id), { places: places(...pairs) });

/** In cents, with what waits in escrow and less what is owed. */
const earned = (...people) =>
  Promise.all(
    people.map(async ({ id }) => {
      const { pending, available, debt } = await earningsOf(db, id);
      return Number(pending.cents + available.cents - debt.cents);
    }),
  );

async function buy(body, url, as) {
  as ??= await createTestUser(site);
  const { _id } = (await testing.pay(site, as, { ...body, method: 'card' }, url)).json().data;
  await ok(as, 'POST', `/api/dev/sandbox/${_id}`, { answer: 'pay' });
  return _id;
}

async function giveStar(id, starId) {
  const { values } = await ok(admin, 'GET', `/api/studio/items/${id}`);
  await ok(admin, 'PUT', `/api/studio/items/${id}`, { ...values, starId });
}

async function advance(ms) {
  site.advance(ms);
  await admin.renew();
}

test('shares never exceed the amount, and leave the operator just its percentages', () => {
  const payee = fc.record({
    payeeId: fc.constantFrom('a', 'b', 'c', null),
    weight: fc.integer({ min: 1, max: 10_000 }),
    operatorSharePercent: fc.integer({ min: 0, max: 100 }),
  });
  const amount = fc.bigInt({ min: 0n, max: 10n ** 24n });
  fc.assert(
    fc.property(fc.array(payee, { minLength: 1 }), amount, (payees, net) => {
      const sum = (of) => payees.reduce((total, one) => total + BigInt(one.weight * of(one)), 0n);
      const cut = sum((one) => (one.payeeId ? one.operatorSharePercent : 100));
      const shares = sharesOf({ payees, operatorSharePercent: 20 }, net);
      expect(shares.every((share) => share.amount >= 0n)).toBe(true);
      expect(shares.reduce((left, share) => left - share.amount, net)).toBe(
        (net * cut) / sum(() => 100),
      );
    }),
  );
});

describe('a line-up', () => {
  test('shares a sale to the cent, each at their own percentage, as it stood when it was made', async () => {
    const [a, b, c] = [await artist(), await artist(), await artist()];
    const video = await createGoods(site, { priceCents: 1000 });
    await bill(video.itemId, [a, 1], [b, 1], [c, 1]);
    const first = await buy(video);
    expect(await earned(a, b, c)).toEqual([267, 267, 266]);

    await bill(video.itemId, [a, 3], [b, 1]);
    await ok(admin, 'PUT', `/api/admin/artists/${b.linkedArtistId}/percent`, { percent: 0 });
    await buy(video);
    await db.transaction((tx) => site.checkout.refundOrder(tx, first));
    expect(await earned(a, b, c)).toEqual([600, 250, 0]);
    expect(await ok(b, 'GET', '/api/studio/terms')).toMatchObject({ operatorPercent: 0 });
    expect(await ok(b, 'GET', '/api/studio/line-ups')).toMatchObject([
      { _id: video.itemId, fraction: 0.25, state: null, offerName: null },
    ]);
    await buy(await createGoods(site, { ownerId: b.id }));
    expect(await earned(b)).toEqual([750]);
  });

  test('comes with the star of an admin’s show, who gets its money, tips, key and stage', async () => {
    const star = await artist();
    const show = await createShow(site, null, admin.id);
    const event = `/api/events/${show.itemId}`;
    expect(await status(star, 'GET', `${event}/ingest`)).toBe(403);
    await giveStar(show.itemId, star.linkedArtistId);
    await buy(show);
    expect(await earned(star, admin)).toEqual([400, 0]);
    const fan = await createBuyer(site);
    const tip = { userId: fan.id, showId: show.itemId, tokenUnits: 7n, key: 'one' };
    await db.transaction((tx) => site.checkout.tip(tx, tip));
    expect((await earningsOf(db, star.id)).available.token).toBe(7n);

    expect(await status(star, 'GET', `${event}/ingest`)).toBe(200);
    expect(await status(star, 'PUT', `${event}/rehearsal`, { rehearsing: true })).toBe(200);
    const visit = await enterRoom(db, { userId: star.id, role: 'user' }, show.itemId, new Date());
    expect(visit.standing.role).toBe('host');
    expect(await status(star, 'POST', `${event}/cancel`)).toBe(403);
    expect(await status(star, 'PUT', lineUp(show.itemId), { places: [] })).toBe(404);

    await giveStar(show.itemId, '');
    expect(await status(star, 'GET', `${event}/ingest`)).toBe(403);
  });

  test('is not for finance to set where it pays them, nor are their percentage and payouts', async () => {
    const [both, other] = [
      await createTestUser(site, { artist: true, staff: ['finance'] }),
      await artist(),
    ];
    const { itemId } = await createGoods(site);
    const set = (...pairs) => status(both, 'PUT', lineUp(itemId), { places: places(...pairs) });
    expect([await set([other, 1]), await set([other, 1], [both, 1])]).toEqual([200, 403]);
    await bill(itemId, [other, 9], [both, 1]);
    expect([await set([other, 1], [both, 9]), await set([other, 1])]).toEqual([403, 403]);
    expect(await ok(both, 'GET', lineUp(itemId))).toMatchObject({
      may: 'nothing',
      places: places([other, 9], [both, 1]),
    });

    const percent = (who) =>
      status(both, 'PUT', `/api/admin/artists/${who.linkedArtistId}/percent`, { percent: 0 });
    expect([await percent(both), await percent(other)]).toEqual([403, 200]);
    const held = await createShow(site, null, both.id);
    const order = await buy(await createGoods(site), undefined, both);
    for (const [method, url, body] of [
      ['POST', `payouts/${both.id}`, { amount: '1' }],
      ['POST', `payouts/${both.id}/transfer`],
      ['DELETE', `payouts/${both.id}/pause`],
      ['POST', `held-shows/${held.itemId}`, { decision: 'payOut' }],
      ['POST', `orders/${order}/refund`],
    ]) {
      const headers = { 'idempotency-key': crypto.randomUUID() };
      const answer = await site.call(method, `/api/admin/${url}`, { as: both, body, headers });
      expect([url, answer.json().error]).toEqual([
        url,
        'Only an admin can do this to this account.',
      ]);
    }
  });

  test('is not given to an older show, whose editor warns of its star', async () => {
    const [star, host] = [await artist(), await createTestUser(site, { role: 'admin' })];
    const fields = { kind: 'program', ownerId: host.id, starId: star.linkedArtistId };
    const show = await createGoods(site, fields);
    await buy(show);
    expect(await earned(star, host)).toEqual([0, 400]);
    expect((await ok(admin, 'GET', lineUp(show.itemId))).unpaid).toEqual([
      { title: star.userName, why: 'leftOut' },
    ]);
  });

  test('leaves the part of a star with no account to the owner, and says so', async () => {
    const owner = await artist();
    const unsigned = { linkedArtistId: await createTestItem(site, { kind: 'star', title: 'Kit' }) };
    const video = await createGoods(site, { ownerId: owner.id });
    const saved = await bill(video.itemId, [unsigned, 1], [owner, 1]);
    expect(saved.unpaid).toEqual([{ title: 'Kit', why: 'noAccount' }]);
    await buy(video);
    expect(await earned(owner)).toEqual([400]);
  });

  test('is its owner’s to change until the operator sets it, also by way of a tier', async () => {
    const [owner, guest] = [await artist(), await artist()];
    const { itemId } = await createGoods(site, { ownerId: owner.id });
    const tier = await ok(owner, 'POST', `/api/items/${itemId}/offers`, {
      name: 'Fan',
      priceCents: 900,
    });
    const own = { places: places([owner, 1]) };
    await ok(owner, 'PUT', lineUp(itemId), own);
    await bill(itemId, [owner, 1], [guest, 1]);
    for (const id of [itemId, tier._id])
      expect(await status(owner, 'PUT', lineUp(id), own)).toBe(403);
  });

  test('refuses wrong places and a stale page, and keeps what it had', async () => {
    const [a, b] = [await artist(), await artist()];
    const { itemId } = await createGoods(site);
    await bill(itemId, [a, 2]);
    const notAStar = { linkedArtistId: itemId };
    for (const pairs of [
      [[a, 0]],
      [[a, 1.5]],
      [
        [a, 1],
        [a, 1],
      ],
      [[notAStar, 1]],
    ])
      expect(await status(admin, 'PUT', lineUp(itemId), { places: places(...pairs) })).toBe(400);
    const stale = { places: places([b, 1]), startedFrom: { places: [] } };
    const refused = (await call(admin, 'PUT', lineUp(itemId), stale)).json();
    expect(refused.details.current).toEqual({ places: places([a, 2]) });
    expect((await ok(admin, 'GET', lineUp(itemId))).places).toMatchObject(places([a, 2]));
    expect(await ok(a, 'GET', `/api/studio/stars?search=${b.userName}`)).toEqual([
      { _id: b.linkedArtistId, title: b.userName },
    ]);
  });
});

describe('what holds several things', () => {
  test('a pass pays each item’s artists, unless it has a line-up of its own', async () => {
    const [a, b] = [await artist(), await artist()];
    const [one, two] = [await createGoods(site), await createGoods(site, { ownerId: b.id })];
    await bill(one.itemId, [a, 1]);
    const { _id: offerId } = await ok(admin, 'POST', `/api/items/${one.itemId}/offers`, {
      name: 'Both',
      priceCents: 800,
      itemIds: [two.itemId],
    });
    await buy({ ...one, offerId });
    expect(await earned(a, b)).toEqual([320, 320]);
    expect((await bill(offerId, [a, 1])).unpaid).toEqual([]);
    await buy({ ...one, offerId });
    expect(await earned(a, b)).toEqual([960, 320]);
    expect(await ok(a, 'GET', '/api/studio/line-ups')).toContainEqual(
      expect.objectContaining({ _id: offerId, offerName: 'Both' }),
    );
  });

  test('an older channel warns that it pays nobody, and pays by its videos’ prices once it is shared', async () => {
    const [a, b] = [await artist(), await artist()];
    const by = async ({ id, linkedArtistId }, priceCents) =>
      (await createGoods(site, { ownerId: id, starId: linkedArtistId, priceCents })).itemId;
    const videoIds = [await by(a, 900), await by(b, 300)];
    const fields = { kind: 'channel', title: 'Late', priceCents: 200, videoIds };
    const channel = await createGoods(site, fields);
    await buy(channel);
    expect(await earned(a, b)).toEqual([0, 0]);
    expect((await ok(admin, 'GET', lineUp(channel.itemId))).unpaid).toHaveLength(2);
    expect((await ok(a, 'GET', lineUp(videoIds[0]))).unsharedIn).toEqual(['Late']);

    const shared = await ok(admin, 'PUT', lineUp(channel.itemId), { places: [], shared: true });
    expect([shared.unpaid, shared.earners.map(({ fraction }) => fraction)]).toEqual([
      [],
      [0.75, 0.25],
    ]);
    await buy(channel);
    expect(await earned(a, b)).toEqual([120, 40]);
  });

  test('a new venue’s pass pays the artists of its shows', async () => {
    const star = await artist();
    const { _id: itemId } = await ok(admin, 'POST', '/api/admin/items', {
      kind: 'venue',
      title: 'Hall',
    });
    await db.execute(sql`update items set status = 'published', access = 'paid', price_cents = 1000
      where id = ${itemId}`);
    const show = { startsAt: site.platform.now(), timezone: 'UTC', venueId: itemId };
    await createGoods(site, { kind: 'program', ownerId: star.id, show });
    await buy({ itemType: 'venue', itemId });
    expect(await earned(star)).toEqual([800]);
  });
});

describe('an invitation', () => {
  const INVITE = '/api/admin/artists/invitations';
  const OWN = '/api/studio/invitation';

  async function follow(email) {
    await site.platform.jobs.drain();
    const link = new URL(/http\S+token=\S+/.exec((await mailTo(site, email))[0].text)[0]);
    expect(link.searchParams.get('to')).toBe('/studio/invitation');
    const token = link.searchParams.get('token');
    return ok(undefined, 'POST', '/api/auth/mail-login/enter', { email, token });
  }

  test('makes an account and a star, and is accepted once', async () => {
    const body = { email: 'Juno@example.test', title: 'Juno Vale', plan: 'Month' };
    const { _id: starId } = await ok(admin, 'POST', INVITE, body);
    expect(await status(admin, 'POST', INVITE, { ...body, email: 'juno@example.test' })).toBe(409);
    expect((await findItem(db, starId)).status).toBe('draft');
    expect((await ok(await createTestUser(site), 'GET', OWN)).state).toBe('none');

    const juno = await follow(body.email);
    expect((await ok(juno, 'GET', OWN)).terms).toEqual({
      title: 'Juno Vale',
      operatorPercent: 20,
      plan: 'Month',
    });
    expect(await status(juno, 'POST', OWN, { rights: false })).toBe(400);
    const twice = [1, 2].map(() => status(juno, 'POST', OWN, { rights: true }));
    expect((await Promise.all(twice)).sort()).toEqual([200, 409]);
    expect(await findItem(db, starId)).toMatchObject({ status: 'published', ownerId: juno._id });
    expect(await ok(admin, 'GET', '/api/admin/artists?search=Juno')).toMatchObject([
      { email: body.email, invitation: null },
    ]);
    expect((await getUser(db, juno._id)).userName).toBe('Juno Vale');
  });

  test('runs out, is sent again, and gives a member an existing star with its videos', async () => {
    const { email, id } = await createTestUser(site);
    const starId = await createTestItem(site, { kind: 'star' });
    const video = await createGoods(site, { starId });
    await ok(admin, 'POST', INVITE, { email, starId });
    await advance(6.99 * DAY_MS);
    const early = await follow(email);
    await advance(0.01 * DAY_MS);
    expect((await ok(early, 'GET', OWN)).state).toBe('expired');
    expect(await status(early, 'POST', OWN, { rights: true })).toBe(409);
    await ok(admin, 'POST', `/api/admin/artists/${starId}/invitation`);
    await ok(await follow(email), 'POST', OWN, { rights: true });
    await buy(video);
    expect(await earned({ id })).toEqual([400]);
  });

  test('is refused for an artist, and cannot be accepted once revoked', async () => {
    const [known, member] = [await artist(), await createTestUser(site)];
    expect(await status(admin, 'POST', INVITE, { email: known.email, title: 'Again' })).toBe(409);
    const taken = { email: member.email, starId: known.linkedArtistId };
    expect(await status(admin, 'POST', INVITE, taken)).toBe(409);
    const { _id } = await ok(admin, 'POST', INVITE, { email: member.email, title: 'Short Notice' });
    await ok(admin, 'DELETE', `/api/admin/artists/${_id}/invitation`);
    expect(await status(member, 'POST', OWN, { rights: true })).toBe(409);
  });
});

describe('plan income', () => {
  const setPercent = (percent) => ok(admin, 'PUT', '/api/admin/pool', { percent });

  async function subscribe(period, as) {
    as ??= await createTestUser(site);
    return { ...as, orderId: await buy({ period }, '/api/subscription', as) };
  }

  async function watch({ id: userId }, itemId, seconds) {
    const [startedAt, endedAt] = [site.platform.now(), site.platform.now()];
    const sitting = { userId, itemId, seconds, startedAt, endedAt };
    await db.insert(sittings).values({ ...sitting, live: false, fromS: 0, toS: seconds });
  }

  /** Two workers at once, and one more later. */
  async function endMonth() {
    const now = site.platform.now();
    await advance(spanOf(monthOf(now)).until - now + DAY_MS);
    await Promise.all([closeMonths(site.platform), closeMonths(site.platform)]);
    await closeMonths(site.platform);
  }

  test('is shared by what each subscriber watched, month by month, and follows refunds', async () => {
    const [a, b] = [await artist(), await artist()];
    const [ofA, ofB, ofSite] = [
      await createTestItem(site, { ownerId: a.id }),
      await createTestItem(site, { ownerId: b.id }),
      await createTestItem(site),
    ];
    const before = await subscribe('Month');
    await watch(before, ofA, 500);
    await advance(1000);
    await setPercent(50);
    const [monthly, yearly] = [await subscribe('Month'), await subscribe('Year')];
    await subscribe('Month');
    await subscribe('Month', a);
    await advance(1000);
    await setPercent(0);

    await watch(monthly, ofA, 200);
    await watch(monthly, ofB, 100);
    await watch(yearly, ofB, 9000);
    await watch(yearly, ofSite, 9000);
    await watch(a, ofA, 9000);
    await endMonth();
    // Half of 499 is 249, and a twelfth of half of 9999 is 416.
    expect(await earned(a, b)).toEqual([166, 83 + 208]);
    expect(await ok(admin, 'GET', '/api/admin/pool')).toMatchObject({
      percent: 0,
      overdue: null,
      months: [
        { artists: 2, sums: [{ asset: 'cents', paid: '457', kept: String(208 + 2 * 249) }] },
      ],
    });

    await db.transaction((tx) => site.checkout.refundOrder(tx, monthly.orderId));
    await watch(yearly, ofA, 10);
    await endMonth();
    expect(await earned(a, b)).toEqual([417, 208]);

    for (let month = 0; month < 11; month++) await endMonth();
    const shared = sql`select sum(amount)::int as cents from pool_parts where order_id = ${yearly.orderId}`;
    expect(await rowsOf(db, shared)).toEqual([{ cents: 4999 }]);
  });

  test('of a gift counts for whoever claims it', async () => {
    await setPercent(100);
    const [star, giver, friend] = [
      await artist(),
      await createTestUser(site),
      await createTestUser(site),
    ];
    const orderId = await buy({ period: 'Month' }, '/api/gifts/plan', giver);
    await endMonth();
    for (const person of [giver, friend]) await person.renew();
    const [gift] = await ok(giver, 'GET', '/api/gifts');
    await ok(giver, 'POST', `/api/gifts/${gift._id}/link`);
    const [{ token }] = await rowsOf(
      db,
      sql`select token from tickets where order_id = ${orderId}`,
    );
    await ok(friend, 'POST', `/api/claims/${token}`);
    await watch(friend, await createTestItem(site, { ownerId: star.id }), 60);
    await endMonth();
    expect(await earned(star)).toEqual([499]);
  });

  test('waits while the site’s own tokens cannot pay it', async () => {
    const [star, fan] = [await artist(), await createBuyer(site)];
    await testing.pay(site, fan, { period: 'Month' }, '/api/subscription');
    await watch(fan, await createTestItem(site, { ownerId: star.id }), 60);
    const { token: units } = await ok(admin, 'GET', '/api/admin/revenue');
    const collect = { key: crypto.randomUUID(), asset: 'token', units, to: 'wallet' };
    await ok(admin, 'POST', '/api/admin/revenue', collect);
    const month = monthOf(site.platform.now());
    await endMonth();
    expect((await ok(admin, 'GET', '/api/admin/pool')).overdue).toBe(month);
    await testing.giveTokens(site, 'float', 1000);
    await closeMonths(site.platform);
    expect((await earningsOf(db, star.id)).available.token).toBe(BigInt(units));
  });
});
