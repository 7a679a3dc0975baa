import { count, eq, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../platform/platform';
import { items, shows } from './tables';

/** Counting reads every row, so a total of this many or more is kept for a while. Smaller ones are always exact. */
const LARGE_TOTAL = 2000;
const KEPT_MS = 10_000;

const kept = new WeakMap<Db, LRUCache<string, number>>();

export async function countItems(db: Db, where: SQL | undefined): Promise<number> {
  const totals = kept.get(db) ?? new LRUCache<string, number>({ max: 1000, ttl: KEPT_MS });
  kept.set(db, totals);
  const query = db
    .select({ total: count() })
    .from(items)
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(where);
  const key = JSON.stringify(query.toSQL());
  const known = totals.get(key);
  if (known) return known;
  const total = (await query)[0]?.total ?? 0;
  if (total >= LARGE_TOTAL) totals.set(key, total);
  return total;
}
