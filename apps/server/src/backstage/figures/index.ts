import { FIGURE_SPANS, type DayFigures, type Sums } from '@houselights/contracts/studio';
import { sql } from 'drizzle-orm';
import { number, object } from 'yup';
import type { Amounts } from '../../money/ledger';
import { rowsOf, type Db } from '../../platform/platform';

const DAY_MS = 86_400_000;

export const spanQuery = object({ days: number().oneOf(FIGURE_SPANS).default(30) });

export const sumsOf = ({ token, cents }: Pick<Amounts, 'token' | 'cents'>): Sums => ({
  tokenUnits: String(token),
  cents: Number(cents),
});

const DAY = sql`to_char(created_at at time zone 'UTC', 'YYYY-MM-DD')`;

/** The last days in UTC, today included: one seller's share, or without one the site's takings. */
export async function figuresByDay(
  db: Db,
  now: Date,
  span: number,
  sellerId?: string,
): Promise<DayFigures[]> {
  const days = Array.from({ length: span }, (_, index) =>
    new Date(now.getTime() - (span - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const since = sql`created_at >= ${`${days[0]}T00:00:00Z`}`;
  const kept = sellerId
    ? sql`select l.order_id as id, sum(s.amount - s.refunded_amount) as kept
        from order_shares s join order_lines l on l.id = s.line_id
        where s.payee_id = ${sellerId} and l.reversed_by is null group by 1`
    : null;
  const sum = kept ? sql`sum(kept)` : sql`sum(amount - refunded_amount)`;

  const sold = await rowsOf<Omit<DayFigures, 'views'>>(
    db,
    sql`select ${DAY} as day, count(*)::int as sales,
          coalesce(${sum} filter (where method = 'tokens'), 0)::text as "tokenUnits",
          coalesce(${sum} filter (where method = 'card'), 0)::float8 as cents
        from orders ${kept ? sql`join (${kept}) theirs using (id)` : sql``}
        where status in ('paid', 'shipped') and amount > 0 and ${since}
        group by 1`,
  );
  const seen = await rowsOf<Pick<DayFigures, 'day' | 'views'>>(
    db,
    sql`select ${DAY} as day, count(*)::int as views from views
        where ${since} ${sellerId ? sql`and item_id in (select id from items where owner_id = ${sellerId})` : sql``}
        group by 1`,
  );
  return days.map((day) => ({
    day,
    views: 0,
    sales: 0,
    tokenUnits: '0',
    cents: 0,
    ...sold.find((row) => row.day === day),
    ...seen.find((row) => row.day === day),
  }));
}
