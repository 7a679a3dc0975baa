/** What each plan payment owes for a month, and to whom. Nothing here writes. */
import { hasTokens } from '@houselights/contracts/currency';
import { allot } from '@houselights/contracts/shares';
import type { Asset } from '@houselights/contracts/wallet';
import { eq, sql, sum } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import { blend, payeesOfEach, type Payee } from '../../catalogue/lineUps';
import { secondsWatched } from '../../catalogue/watchTime';
import { rowsOf, type Db } from '../../platform/platform';
import { ASSET_OF, type OrderRow } from '../checkout';
import { spanOf } from './months';
import { poolParts } from './tables';

export interface PoolPart {
  orderId: string;
  asset: Asset;
  payeeId: string | null;
  amount: bigint;
}

interface Due extends Pick<OrderRow, 'id' | 'method'> {
  subscriberId: string | null;
  amount: string;
}

/**
 * What each payment should have given by the month's end, less what it has given. Counted from its
 * start like this, the months add up exactly, and a refund turns up as an amount below zero.
 * A gift counts for whoever claims it, from then on.
 */
function duesOf(db: Db, month: string): Promise<Due[]> {
  const { from } = spanOf(month);
  const index = from.getUTCFullYear() * 12 + from.getUTCMonth() + 1;
  return rowsOf<Due>(
    db,
    sql`with payments as (
      select o.id, o.method, paid.net,
        case o.kind when 'plan' then o.user_id else gift.holder_id end as subscriber_id,
        case o.kind when 'plan' then paid.at else gift.claimed_at end at time zone 'UTC' as began,
        coalesce(gift.months, (o.plan_terms ->> 'months')::int, 1) as months,
        coalesce((select percent from pool_percents where since <= paid.at
          order by since desc, id desc limit 1), 0) as percent
      from orders o
      cross join lateral (select min(created_at) as at, sum(amount - tax) as net
        from order_postings where order_id = o.id) paid
      left join tickets gift on gift.order_id = o.id
      where o.kind in ('plan', 'planGift') and ${hasTokens() ? sql`true` : sql`o.method = 'card'`}
    ), dues as (
      select id, method, subscriber_id,
        div(net * percent * least(months, greatest(0,
          ${index}::int - (extract(year from began) * 12 + extract(month from began))::int + 1)), 100 * months)
        - (select coalesce(sum(amount), 0) from pool_parts where order_id = payments.id) as amount
      from payments where percent > 0
    )
    select id, method, subscriber_id as "subscriberId", amount::text from dues where amount <> 0 order by id`,
  );
}

/** Who earns from what each of these people watched in the month. Nobody earns by watching themselves. */
async function watchedBy(
  db: Db,
  userIds: Set<string | null>,
  month: string,
): Promise<Map<string | null, Payee[]>> {
  const watched = (await secondsWatched(db, spanOf(month))).filter(({ userId }) =>
    userIds.has(userId),
  );
  const ids = [...new Set(watched.map(({ itemId }) => itemId))];
  const found = await db
    .select({ id: items.id, ownerId: items.ownerId })
    .from(items)
    .where(sql`${items.id} = any(${sql.param(ids)}::uuid[])`);
  const payees = await payeesOfEach(db, found);
  const ofItem = new Map(found.map(({ id }, at) => [id, payees[at]]));

  const byUser = new Map<string, { lists: Payee[][]; seconds: bigint[] }>();
  for (const { userId, itemId, seconds } of watched) {
    const list = ofItem.get(itemId);
    if (!list) continue;
    const theirs = byUser.get(userId) ?? { lists: [], seconds: [] };
    theirs.lists.push(list);
    theirs.seconds.push(BigInt(seconds));
    byUser.set(userId, theirs);
  }
  return new Map(
    [...byUser].map(([userId, { lists, seconds }]) => [
      userId,
      blend(lists, seconds).filter(({ payeeId }) => payeeId !== userId),
    ]),
  );
}

type Weighed = { payeeId: string | null; weight: bigint };

/** Those who have had some of a payment, by how much they still have. */
async function paidFrom(db: Db, orderId: string): Promise<Weighed[]> {
  const rows = await db
    .select({ payeeId: poolParts.payeeId, total: sum(poolParts.amount) })
    .from(poolParts)
    .where(eq(poolParts.orderId, orderId))
    .groupBy(poolParts.payeeId)
    .orderBy(poolParts.payeeId);
  return rows.map(({ payeeId, total }) => ({ payeeId, weight: BigInt(total ?? 0) }));
}

/** The parts of each payment add up to what it owes. Where nothing was watched, that is the operator's. */
export async function divideMonth(db: Db, month: string): Promise<PoolPart[]> {
  const dues = await duesOf(db, month);
  if (dues.length === 0) return [];
  const watched = await watchedBy(db, new Set(dues.map((due) => due.subscriberId)), month);
  const parts: PoolPart[] = [];
  for (const { id: orderId, method, subscriberId, amount } of dues) {
    const sign = BigInt(amount) < 0n ? -1n : 1n;
    const among =
      sign < 0n
        ? await paidFrom(db, orderId)
        : (watched.get(subscriberId) ?? []).map((one) => ({ ...one, weight: BigInt(one.weight) }));
    const takers: Weighed[] = among.length > 0 ? among : [{ payeeId: null, weight: 1n }];
    const amounts = allot(
      sign * BigInt(amount),
      takers.map(({ weight }) => weight),
    );
    for (const [at, { payeeId }] of takers.entries()) {
      const part = sign * (amounts[at] ?? 0n);
      if (part !== 0n) parts.push({ orderId, asset: ASSET_OF[method], payeeId, amount: part });
    }
  }
  return parts;
}
