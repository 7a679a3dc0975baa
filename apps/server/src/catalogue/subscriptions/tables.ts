import type { PaymentMethod } from '@houselights/contracts/checkout';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const subscriptions = pgTable('subscriptions', {
  userId: uuid().primaryKey(),
  period: text().$type<PlanPeriod>().notNull(),
  /** Every gate tests this date, so a cancelled plan lasts as long as it was paid for. */
  accessEnds: instant().notNull(),
  canceled: boolean().notNull().default(false),
  /** Null for a gift, and once cancelled or expired. */
  renewsBy: text().$type<PaymentMethod>(),
  cardSubscriptionId: text(),
  /** Where the paid time ended, while `accessEnds` waits for a card's renewal. */
  graceFrom: instant(),
  renewalFailed: boolean().notNull().default(false),
  nextAttemptAt: instant(),
});

export type SubscriptionRow = typeof subscriptions.$inferSelect;
