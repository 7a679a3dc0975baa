import type { PlanPeriod } from '@houselights/contracts/plans';
import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform';

export const subscriptions = pgTable('subscriptions', {
  userId: uuid().primaryKey(),
  period: text().$type<PlanPeriod>().notNull(),
  /** Every gate tests this date, so a cancelled plan lasts as long as it was paid for. */
  accessEnds: instant().notNull(),
  canceled: boolean().notNull().default(false),
});
