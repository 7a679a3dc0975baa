// 2,000 fans after 1,500 tickets. Each arrives at their moment whether or not the server keeps up.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createFans, payTokens } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const FANS = 2000;
const TICKETS = 1500;
const RUSH_MS = 55_000;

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
  const fans = await createFans(site, FANS);
  await payTokens(
    site.db,
    fans.map(({ id }) => id),
    100_000,
  );

  const begun = performance.now();
  const attempts = await Promise.all(
    fans.map(async ({ token }) => {
      const arrivesMs = Math.random() * RUSH_MS;
      await delay(arrivesMs);
      const answer = await fetch(`${site.url}/api/purchases`, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          'idempotency-key': randomUUID(),
        },
        body: JSON.stringify({ itemType: 'program', itemId, method: 'tokens' }),
      });
      const { error } = await answer.json();
      return { status: answer.status, error, ms: performance.now() - begun - arrivesMs };
    }),
  );
  const tookS = (performance.now() - begun) / 1000;
  const { rows } = await site.db.query(
    `select (select count(*)::int from entitlements where item_id = $1 and user_id = any($2)) as held, tickets_left
     from programs where item_id = $1`,
    [itemId, fans.map(({ id }) => id)],
  );
  await site.stop();

  const count = (passes) => attempts.filter(passes).length;
  const sold = count(({ status }) => status < 300);
  const turnedAway = count(({ error }) => /sold out/.test(error));
  const failed = count(({ status }) => status >= 500);
  const slowMs = p95(attempts.map(({ ms }) => ms));
  const exact =
    sold === TICKETS &&
    rows[0].held === TICKETS &&
    rows[0].tickets_left === 0 &&
    turnedAway === FANS - TICKETS;
  return [
    {
      measure: 'On-sale rush: 2,000 fans, 1,500 tickets',
      target: '1,500 sold in 60 s, no 5xx, p95 < 500 ms',
      figure: `${whole(sold)} sold and ${turnedAway} told “sold out” in ${whole(tookS)} s, ${failed} 5xx, p95 ${whole(slowMs)} ms`,
      met: exact && tookS <= 60 && failed === 0 && slowMs < 500,
    },
  ];
}
