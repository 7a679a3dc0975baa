// 2,000 fans after 1,500 tickets. Each arrives at their moment whether or not the server keeps up.
// RUSH_CASE=tiers or burst runs one case, and RUSH_SHARE=0.2 a fifth of the crowd in a fifth of the time.
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { createFans, payTokens } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const SHARE = Number(process.env.RUSH_SHARE ?? 1);
const FANS = 2000 * SHARE;
const TICKETS = 1500 * SHARE;
const RUSH_MS = 55_000 * SHARE;
const BURST_MS = 5000 * SHARE;
// Together they exceed the show's own limit, so that both kinds of limit are met.
const TIERS = [
  { name: 'Early bird', priceCents: 900, limit: 300 * SHARE },
  { name: 'Regular', priceCents: 1500, limit: 1000 * SHARE },
  { name: 'Supporter', priceCents: 3000, limit: 400 * SHARE },
];
const CODE = { code: 'RUSH', percent: 20, maxUses: 500 * SHARE };
/** Or the server would still be rendering the demo's clips. */
const NO_FFMPEG = { PATH: '' };

async function openSale() {
  const site = await startSite({ postgres: true, env: NO_FFMPEG });
  const { data: shows } = await site.call('/api/programs?limit=100');
  const { _id: itemId } = shows.find(
    ({ state, access }) => state === 'upcoming' && access === 'paid',
  );
  await site.db.query('update programs set tickets_left = $1 where item_id = $2', [
    TICKETS,
    itemId,
  ]);
  const fans = await createFans(site, FANS);
  const fanIds = fans.map(({ id }) => id);
  await payTokens(site.db, fanIds, 100_000);

  // Not `fetch`, which would take much more of the cores that the server needs.
  async function buy(token, choices) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    const answer = await new Promise((resolve, reject) =>
      request(`${site.url}/api/purchases`, { method: 'POST', headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ itemType: 'program', itemId, method: 'tokens', ...choices })),
    );
    return { status: answer.statusCode, error: (await json(answer)).error };
  }

  /** Lets the fans in over so long, each to do what `shop` does, and counts what came of it. */
  async function letIn(overMs, shop) {
    const begun = performance.now();
    const attempts = await Promise.all(
      fans.map(async ({ token }, index) => {
        const arrivesMs = Math.random() * overMs;
        await delay(arrivesMs);
        const answer = await shop(token, index);
        const endedMs = performance.now() - begun;
        return { ...answer, endedMs, ms: endedMs - arrivesMs };
      }),
    );
    const tookS = (performance.now() - begun) / 1000;
    const { rows } = await site.db.query(
      `select (select count(*)::int from entitlements where item_id = $1 and user_id = any($2)) as held, tickets_left
       from programs where item_id = $1`,
      [itemId, fanIds],
    );
    const sales = attempts.filter(({ status }) => status < 300);
    const turnedAway = attempts.filter(({ error }) => /sold out/.test(error)).length;
    const failed = attempts.filter(({ status }) => status >= 500).length;
    return {
      tookS,
      slowMs: p95(attempts.map(({ ms }) => ms)),
      perSecond: (sales.length * 1000) / Math.max(...sales.map(({ endedMs }) => endedMs)),
      outcome: `${whole(sales.length)} sold and ${turnedAway} told “sold out” in ${whole(tookS)} s, ${failed} 5xx`,
      exact:
        sales.length === TICKETS &&
        rows[0].held === TICKETS &&
        rows[0].tickets_left === 0 &&
        turnedAway === FANS - TICKETS,
    };
  }

  return { site, itemId, buy, letIn };
}

/** Three tiers, and half of the fans with a discount code. */
async function tiers() {
  const { site, itemId, buy, letIn } = await openSale();
  const admin = await site.logIn('admin');
  const tierIds = [];
  for (const body of TIERS)
    tierIds.push((await site.call(`/api/items/${itemId}/offers`, { token: admin, body })).data._id);
  await site.call('/api/admin/discounts', { token: admin, body: CODE });

  /** A fan takes the cheapest tier that their page shows, and after a refusal what is left. */
  async function shop(token, index) {
    const { data: offers } = await site.call(`/api/items/${itemId}/offers`, { token });
    const open = tierIds.filter((id) => offers.find(({ _id }) => _id === id).state === 'onSale');
    let discountCode = index % 2 === 0 ? CODE.code : undefined;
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

  const { outcome, exact, tookS, slowMs } = await letIn(RUSH_MS, shop);
  const { rows: byTier } = await site.db.query(
    `select offer_id, count(*)::int as sold, count(discount_id)::int as discounted
     from orders where offer_id = any($1) and status = 'paid' group by offer_id`,
    [tierIds],
  );
  await site.stop();

  const [early, regular, supporter] = tierIds.map(
    (id) => byTier.find(({ offer_id }) => offer_id === id)?.sold ?? 0,
  );
  const discounted = byTier.reduce((sum, tier) => sum + tier.discounted, 0);
  const keptLimits =
    early === TIERS[0].limit &&
    regular === TIERS[1].limit &&
    supporter === TICKETS - early - regular &&
    discounted === CODE.maxUses;
  return {
    measure: 'On-sale rush: 2,000 fans, 1,500 tickets in three tiers, a code',
    target: '1,500 sold in 60 s, no 5xx, p95 < 500 ms',
    figure: `${outcome}, ${discounted} with the code, p95 ${whole(slowMs)} ms`,
    met: exact && keptLimits && tookS <= 60 && slowMs < 500,
  };
}

/** One price, and fans who come faster than they can be served. */
async function burst() {
  const { site, buy, letIn } = await openSale();
  const { outcome, exact, perSecond } = await letIn(BURST_MS, (token) => buy(token));
  await site.stop();
  return {
    measure: 'Burst: 2,000 fans in 5 s, 1,500 tickets at one price',
    target: '200 sales a second, exact, no 5xx',
    figure: `${whole(perSecond)} sales a second: ${outcome}`,
    met: exact && perSecond >= 200,
  };
}

export default async function measure() {
  const rows = [];
  for (const [name, run] of Object.entries({ tiers, burst }))
    if ((process.env.RUSH_CASE ?? name) === name) rows.push(await run());
  return rows;
}
