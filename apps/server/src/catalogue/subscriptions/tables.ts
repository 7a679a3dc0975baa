import type { PaymentMethod } from '@houselights/contracts/checkout';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const subscriptions = pgTable('subscriptions', {
  userId: uuid().primaryKey(),
  period: text().$type<PlanPeriod>().notNull(),
  /** Where the time that was paid for or given ends. A cancelled plan lasts until then. */
  accessEnds: instant().notNull(),
  canceled: boolean().notNull().default(false),
  /** Null for a gift, and once cancelled or expired. */
  renewsBy: text().$type<PaymentMethod>(),
  cardSubscriptionId: text(),
  /** When the next payment is taken, if not at `accessEnds`. A card keeps its dates through a gift. */
  billsAt: instant(),
  /** Access lasts until then while a renewal is awaited, even if no worker runs. */
  graceEnds: instant(),
  renewalFailed: boolean().notNull().default(false),
  /** The renewal failed for want of a token price. */
  priceOutage: boolean().notNull().default(false),
  /** The plan that stands in for `period` until `giftEnds`. */
  giftPeriod: text().$type<PlanPeriod>(),
  giftEnds: instant(),
  nextAttemptAt: instant(),
  /** The price and term at which its owner joined `period`. Null for a gift. */
  priceCents: integer(),
  months: integer(),
  /** Its latest order, whose buyer and tax each renewal repeats. */
  orderId: uuid(),
  /** Where its free trial ends, until a first payment is made. */
  trialEnds: instant(),
});

export type SubscriptionRow = typeof subscriptions.$inferSelect;

/** The plans that have been saved in the console. The others are as they come. */
export const plans = pgTable('plans', {
  period: text().$type<PlanPeriod>().primaryKey(),
  name: text().notNull(),
  months: integer().notNull(),
  priceCents: integer().notNull(),
  trialDays: integer().notNull(),
  retired: boolean().notNull(),
  mayHost: boolean().notNull(),
});
