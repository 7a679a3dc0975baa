import type { Charge, OrderStatus } from '@houselights/contracts/checkout';
import type { Phrase } from '@houselights/contracts/i18n';
import type { PlanPeriod } from '@houselights/contracts/plans';
import type { AddressValues } from '@houselights/contracts/schemas/billing';
import { boolean, integer, jsonb, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { StoredImage } from '../../platform/images';
import { instant } from '../../platform/platform';

export type Shipment = AddressValues<'shipping'> & { size: string; shipping_name?: string };

/** Every payment, whatever it is for. Amounts are base units of the method's asset. */
export const orders = pgTable('orders', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  /** One order for each user and key. */
  key: text().notNull(),
  /** Of the request, to tell a repeat from a key used twice. */
  fingerprint: text().notNull().default(''),
  /** Of the quote that it spent. */
  quoteDigest: text(),
  kind: text().$type<'item' | 'plan' | 'donation' | 'topUp'>().notNull(),
  status: text().$type<OrderStatus>().notNull().default('pending'),
  title: text().notNull(),
  titlePhrase: jsonb().$type<Phrase>(),
  method: text().$type<Charge['method']>().notNull(),
  amount: numeric({ mode: 'bigint' }).notNull(),
  refundedAmount: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** Who earns `payeeAmount` of it. The rest is the operator's. */
  payeeId: uuid(),
  payeeAmount: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** What was bought, or the star or show that a donation went to. */
  itemId: uuid(),
  shipment: jsonb().$type<Shipment>(),
  period: text().$type<PlanPeriod>(),
  /** Set for a change of plan that costs nothing until then. */
  startsAt: instant(),
  /** What a top-up buys. */
  tokenUnits: numeric({ mode: 'bigint' }),
  message: text(),
  /** Set while a card checkout keeps a ticket or a garment from other buyers. */
  heldUntil: instant(),
  /** False for a card payment that could not be honoured. */
  delivered: boolean().notNull().default(false),
  escrowed: boolean().notNull().default(false),
  problem: text(),
  problemPhrase: jsonb().$type<Phrase>(),
  returnTo: text(),
  /** What its card page says. Fixed with the order, since the processor refuses a repeat that differs. */
  cardWords: jsonb().$type<{ title: string; language: string }>(),
  cardSessionId: text(),
  cardUrl: text(),
  cardPaymentId: text(),
  cardSubscriptionId: text(),
  /** When the processor last said that its bank debit is on its way. */
  settlingAt: instant(),
  /** Whether the site itself chose to refund it, which no dispute's outcome undoes. */
  refundOwed: boolean().notNull().default(false),
  /** Where it stood before it was refunded in full. */
  refundedFrom: text().$type<OrderStatus>(),
  /** How often a lost dispute has been overturned. */
  reinstatements: integer().notNull().default(0),
  /** Something for the operator to see to at the card processor. */
  cardAlert: text().$type<'disputed' | 'refundFailed'>(),
  createdAt: instant().notNull(),
});

export type OrderRow = typeof orders.$inferSelect;
export type NewOrder = typeof orders.$inferInsert;

/** What has gone back of each card payment. The news may come before that of the payment itself. */
export const cardReturns = pgTable('card_returns', {
  paymentId: text().primaryKey(),
  cents: integer().notNull(),
});

export const charities = pgTable('charities', {
  id: uuid().primaryKey().defaultRandom(),
  title: text().notNull(),
  artwork: jsonb().$type<StoredImage>(),
  /** The account that receives its donations, and withdraws them as an artist does. */
  payeeId: uuid().notNull(),
  listed: boolean().notNull().default(true),
});
