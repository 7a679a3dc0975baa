import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/platform';
import { orderLines, orders, type LineRow, type OrderRow, type PostingRow } from '../checkout';
import { invoices } from './tables';

export interface FreeLine {
  posting: PostingRow;
  line: LineRow;
  order: OrderRow;
  number: string | null;
  payees: null;
}

const NOTHING = { id: 0, ref: '', amount: 0n, tax: 0n, cents: 0, taxCents: 0, escrowed: false };

/** The lines of invoices that came to nothing, as payments. They moved no money, but each took a number. */
export async function* freeSales(
  db: Db,
  issued: SQL | undefined,
  batchRows: number,
): AsyncGenerator<FreeLine[]> {
  let later: SQL | undefined;
  for (;;) {
    const { serial, number, issuedAt } = invoices;
    const rows = await db
      .select({ serial, number, issuedAt, order: orders, line: orderLines })
      .from(invoices)
      .innerJoin(orders, eq(orders.id, invoices.orderId))
      .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
      .where(and(eq(orders.amount, 0n), issued, later))
      .orderBy(serial, orderLines.position)
      .limit(batchRows);
    yield rows.map((row) => ({
      ...row,
      payees: null,
      posting: {
        ...NOTHING,
        kind: 'payment',
        orderId: row.order.id,
        lineId: row.line.id,
        shares: [],
        createdAt: row.issuedAt,
      },
    }));
    const last = rows[batchRows - 1];
    if (!last) return;
    later = sql`(${serial}, ${orderLines.position}) > (${last.serial}, ${last.line.position})`;
  }
}
