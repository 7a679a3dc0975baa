// 2,000 fans after 1,500 tickets in three tiers, half of them with a discount code.
// Each arrives at their moment whether or not the server keeps up.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createFans, payTokens } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const FANS = 2000;
const TICKETS = 1500;
const RUSH_MS = 55_000;
// Together they exceed the show's own limit, so that both kinds of limit are met.
const TIERS = [
  { name: 'Early bird', priceCents: 900, limit: 300 },
  { name: 'Regular', priceCents: 1500, limit: 1000 },
  { name: 'Supporter', priceCents: 3000, limit: 400 },
];
const CODE = { code: 'RUSH', percent: 20, maxUses: 500 };

export default async function measure() {
  const site = await startSite({ postgres: true });
  const { data: shows } = await site.call('/api/programs?limit=100');
  const { _id: itemId } = shows.find(
    ({ state, access }) => state === 'upcoming' && access === 'paid',
  );
  await site.db.query('update programs set tickets_left = $1 where item_id = $2', [
    TICKETS,
    itemId,
  ]);
  const admin = await site.logIn('admin');
  const tierIds = [];
  for (const body of TIERS)
    tierIds.push((await site.call(`/api/items/${itemId}/offers`, { token: admin, body })).data._id);
  await site.call('/api/admin/discounts', { token: admin, body: CODE });
  const fans = await createFans(site, FANS);
  await payTokens(
    site.db,
    fans.map(({ id }) => id),
    100_000,
  );

  async function buy(token, choices) {
    const answer = await fetch(`${site.url}/api/purchases`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
      },
      body: JSON.stringify({ itemType: 'program', itemId, method: 'tokens', ...choices }),
    });
    return { status: answer.status, error: (await answer.json()).error };
  }

  /** A fan takes the cheapest tier that their page shows, and after a refusal what is left. */
  async function rush(token, hasCode) {
    const { data: offers } = await site.call(`/api/items/${itemId}/offers`, { token });
    const open = tierIds.filter((id) => offers.find(({ _id }) => _id === id).state === 'onSale');
    let discountCode = hasCode ? CODE.code : undefined;
    let answer;
    for (const offerId of open.length > 0 ? open : tierIds.slice(-1)) {
      answer = await buy(token, { offerId, discountCode });
      if (/used up/.test(answer.error)) {
        discountCode = undefined;
        answer = await buy(token, { offerId });
      }
      if (!/sold out/.test(answer.error)) break;
    }
    return answer;
  }

  const begun = performance.now();
  const attempts = await Promise.all(
    fans.map(async ({ token }, index) => {
      const arrivesMs = Math.random() * RUSH_MS;
      await delay(arrivesMs);
      const answer = await rush(token, index % 2 === 0);
      return { ...answer, ms: performance.now() - begun - arrivesMs };
    }),
  );
  const tookS = (performance.now() - begun) / 1000;
  const { rows } = await site.db.query(
    `select (select count(*)::int from entitlements where item_id = $1 and user_id = any($2)) as held, tickets_left
     from programs where item_id = $1`,
    [itemId, fans.map(({ id }) => id)],
  );
  const { rows: byTier } = await site.db.query(
    `select offer_id, count(*)::int as sold, count(discount_id)::int as discounted
     from orders where offer_id = any($1) and status = 'paid' group by offer_id`,
    [tierIds],
  );
  await site.stop();

  const count = (passes) => attempts.filter(passes).length;
  const sold = count(({ status }) => status < 300);
  const turnedAway = count(({ error }) => /sold out/.test(error));
  const failed = count(({ status }) => status >= 500);
  const slowMs = p95(attempts.map(({ ms }) => ms));
  const [early, regular, supporter] = tierIds.map(
    (id) => byTier.find(({ offer_id }) => offer_id === id)?.sold ?? 0,
  );
  const discounted = byTier.reduce((sum, tier) => sum + tier.discounted, 0);
  const exact =
    early === TIERS[0].limit &&
    regular === TIERS[1].limit &&
    supporter === TICKETS - early - regular &&
    discounted === CODE.maxUses &&
    sold === TICKETS &&
    rows[0].held === TICKETS &&
    rows[0].tickets_left === 0 &&
    turnedAway === FANS - TICKETS;
  return [
    {
      measure: 'On-sale rush: 2,000 fans, 1,500 tickets in three tiers, a code',
      target: '1,500 sold in 60 s, no 5xx, p95 < 500 ms',
      figure: `${whole(sold)} sold, ${discounted} with the code, and ${turnedAway} told “sold out” in ${whole(tookS)} s, ${failed} 5xx, p95 ${whole(slowMs)} ms`,
      met: exact && tookS <= 60 && failed === 0 && slowMs < 500,
    },
  ];
}
