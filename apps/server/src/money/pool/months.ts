import { desc, gt } from 'drizzle-orm';
import type { Db } from '../../platform/platform';
import { poolMonths, poolPercents } from './tables';

export const monthOf = (at: Date): string => at.toISOString().slice(0, 7);

export function spanOf(month: string): { from: Date; until: Date } {
  const from = new Date(`${month}-01T00:00:00Z`);
  return { from, until: new Date(Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + 1)) };
}

/** The first month that was over at that time and has not been shared. */
export async function openMonth(db: Db, at: Date): Promise<string | null> {
  const [closed] = await db.select().from(poolMonths).orderBy(desc(poolMonths.month)).limit(1);
  const [first] = await db
    .select()
    .from(poolPercents)
    .where(gt(poolPercents.percent, 0))
    .orderBy(poolPercents.since)
    .limit(1);
  if (!first) return null;
  const month = monthOf(closed ? spanOf(closed.month).until : first.since);
  return spanOf(month).until <= at ? month : null;
}
