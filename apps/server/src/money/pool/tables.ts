import { integer, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A payment is shared at the percentage that stood when it was made. */
export const poolPercents = pgTable('pool_percents', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  since: instant().notNull(),
  percent: integer().notNull(),
});

/** The months that have been shared, such as `2031-05`. */
export const poolMonths = pgTable('pool_months', {
  month: text().primaryKey(),
  closedAt: instant().notNull(),
});

/** Who got what of each payment in each month. What a refund took back is below zero. */
export const poolParts = pgTable('pool_parts', {
  month: text().notNull(),
  orderId: uuid().notNull(),
  /** Null for what stayed with the operator. */
  payeeId: uuid(),
  amount: numeric({ mode: 'bigint' }).notNull(),
});
