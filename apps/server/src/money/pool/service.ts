import type { Pool, PoolMonth } from '@houselights/contracts/lineUps';
import { desc, eq, inArray, sql } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { ASSET_OF, orders } from '../checkout';
import { SETTLING_MS } from './closing';
import { openMonth } from './months';
import { poolParts, poolPercents } from './tables';

const MONTHS_SHOWN = 12;
/** The job runs hourly, so by then it has had its turn. */
const OVERDUE_MS = 3 * SETTLING_MS;

export async function poolPercent(db: Db): Promise<number> {
  const [latest] = await db.select().from(poolPercents).orderBy(desc(poolPercents.id)).limit(1);
  return latest?.percent ?? 0;
}

/** It counts for what is paid from then on. */
export async function setPoolPercent(tx: Tx, percent: number, since: Date): Promise<void> {
  if (percent !== (await poolPercent(tx))) await tx.insert(poolPercents).values({ percent, since });
}

async function sharedMonths(db: Db): Promise<PoolMonth[]> {
  const { month, payeeId, amount } = poolParts;
  const months = await db
    .select({ month, artists: sql<number>`count(distinct ${payeeId})::int` })
    .from(poolParts)
    .groupBy(month)
    .orderBy(desc(month))
    .limit(MONTHS_SHOWN);
  const sums = await db
    .select({
      month,
      method: orders.method,
      paid: sql<string>`coalesce(sum(${amount}) filter (where ${payeeId} is not null), 0)::text`,
      kept: sql<string>`coalesce(sum(${amount}) filter (where ${payeeId} is null), 0)::text`,
    })
    .from(poolParts)
    .innerJoin(orders, eq(orders.id, poolParts.orderId))
    .where(
      inArray(
        month,
        months.map((one) => one.month),
      ),
    )
    .groupBy(month, orders.method)
    .orderBy(orders.method);
  return months.map((one) => ({
    ...one,
    sums: sums
      .filter((row) => row.month === one.month)
      .map(({ method, paid, kept }) => ({ asset: ASSET_OF[method], paid, kept })),
  }));
}

export async function describePool(db: Db, now: Date): Promise<Pool> {
  return {
    percent: await poolPercent(db),
    months: await sharedMonths(db),
    overdue: await openMonth(db, new Date(now.getTime() - OVERDUE_MS)),
  };
}
