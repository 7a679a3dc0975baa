import type { ItemFigures, Sold } from '@houselights/contracts/insight';
import { t } from '@houselights/contracts/i18n';
import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Db } from '../../platform/platform';

/** Anyone can make up a link's name, so the smallest are counted together. */
const MOST_SOURCES = 20;

/** Of a pass, only this item's part counts. */
function soldBy(db: Db, itemId: string, name: SQL, key = name): Promise<Sold[]> {
  const kept = sql`sum(l.amount - l.refunded_amount)`;
  return rowsOf<Sold>(
    db,
    sql`select nullif(min(${name}), '') as name, sum(least(l.quantity, o.quantity))::int as quantity,
          coalesce(${kept} filter (where o.method = 'tokens'), 0)::text as "tokenUnits",
          coalesce(${kept} filter (where o.method = 'card'), 0)::float8 as cents
        from order_lines l join orders o on o.id = l.order_id left join offers on offers.id = o.offer_id
        where l.item_id = ${itemId} and l.reversed_by is null and o.kind = 'item'
          and o.status in ('paid', 'shipped') and o.delivered
        group by ${key} order by quantity desc, name`,
  );
}

const together = (rows: Sold[]): Sold => ({
  name: t('Other links'),
  quantity: rows.reduce((sum, row) => sum + row.quantity, 0),
  cents: rows.reduce((sum, row) => sum + row.cents, 0),
  tokenUnits: String(rows.reduce((sum, row) => sum + BigInt(row.tokenUnits), 0n)),
});

export async function salesFigures(
  db: Db,
  itemId: string,
): Promise<Pick<ItemFigures, 'byTier' | 'bySource'>> {
  const bySource = await soldBy(db, itemId, sql`o.source`);
  if (bySource.length > MOST_SOURCES) bySource.push(together(bySource.splice(MOST_SOURCES - 1)));
  return { byTier: await soldBy(db, itemId, sql`offers.name`, sql`o.offer_id`), bySource };
}
