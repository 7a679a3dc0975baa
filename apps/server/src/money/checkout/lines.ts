import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/platform';
import { orderLines, type LineRow } from './tables';

export const orderLinesOf = (db: Db, orderId: string): Promise<LineRow[]> =>
  db.select().from(orderLines).where(eq(orderLines.orderId, orderId)).orderBy(orderLines.position);
