import type { ItemFate } from '@houselights/contracts/mails';
import type { Business, Charge, OrderStatus } from '@houselights/contracts/checkout';
import type { Phrase } from '@houselights/contracts/i18n';
import type { Consent } from '@houselights/contracts/pages';
import type { PlanPeriod, PlanPrice } from '@houselights/contracts/plans';
import type { AddressValues } from '@houselights/contracts/schemas/billing';
import { bigint, boolean, integer, jsonb, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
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
  kind: text().$type<'item' | 'plan' | 'planGift' | 'donation' | 'topUp'>().notNull(),
  status: text().$type<OrderStatus>().notNull().default('pending'),
  title: text().notNull(),
  titlePhrase: jsonb().$type<Phrase>(),
  method: text().$type<Charge['method']>().notNull(),
  amount: numeric({ mode: 'bigint' }).notNull(),
  refundedAmount: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** Who it is chiefly for, and what all its payees earn together. `order_shares` has each one's part. */
  payeeId: uuid(),
  payeeAmount: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** What was bought, or the star or show that a donation went to. */
  itemId: uuid(),
  /** The tier, pass or bundle; null for the item's own price. */
  offerId: uuid(),
  quantity: integer().notNull().default(1),
  /** None of its tickets is for the buyer. */
  gift: boolean().notNull().default(false),
  /** How long its tickets last, as the offer said when it was made. Null for good. */
  accessHours: integer(),
  discountId: uuid(),
  discountCode: text(),
  discountCents: integer().notNull().default(0),
  /** What its cents count: the site's currency when it was made. Set by the time that it is paid. */
  currency: text(),
  /** The buyer's, for tax, as an ISO code. */
  country: text(),
  business: jsonb().$type<Business>(),
  /** Whether the price was shown with its tax in it. */
  taxIncluded: boolean().notNull().default(true),
  reverseCharge: boolean().notNull().default(false),
  consent: jsonb().$type<Consent>(),
  /** What a card goes on paying, tax included. */
  recurring: jsonb().$type<{ months: number; cents: number }>(),
  /** A plan's own price and term, and whether this begins its free trial. */
  planTerms: jsonb().$type<PlanPrice & { trial?: boolean }>(),
  shipment: jsonb().$type<Shipment>(),
  period: text().$type<PlanPeriod>(),
  /** Set for a change of plan that costs nothing until then. */
  startsAt: instant(),
  /** What a top-up buys. */
  tokenUnits: numeric({ mode: 'bigint' }),
  message: text(),
  /** Set while a card checkout keeps a ticket or a garment from other buyers. */
  heldUntil: instant(),
  /** When it was paid, for as long as its receipt waits for a rush to pass. */
  receiptOwedSince: instant(),
  /** False for a card payment that could not be honoured. */
  delivered: boolean().notNull().default(false),
  /** Whether any of its lines is. */
  escrowed: boolean().notNull().default(false),
  problem: text(),
  problemPhrase: jsonb().$type<Phrase>(),
  returnTo: text(),
  /** The link that brought the buyer: a campaign's name, or a website. */
  source: text(),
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
  /** The parts that the site itself chose to refund to the card, each sent once under its key. */
  cardParts: jsonb().$type<{ key: string; cents: number }[]>().notNull().default([]),
  /** What each partial refund asked for, by its request's key. */
  refundKeys: jsonb().$type<Record<string, string>>().notNull().default({}),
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

export type Goods = 'digital' | 'physical' | 'postage' | 'untaxed';

const units = () => numeric({ mode: 'bigint' }).notNull().default(0n);

/** An order has at least one, and their amounts add up to its own. */
export const orderLines = pgTable('order_lines', {
  id: uuid().primaryKey().defaultRandom(),
  orderId: uuid().notNull(),
  /** From 0. */
  position: integer().notNull(),
  title: text().notNull(),
  titlePhrase: jsonb().$type<Phrase>(),
  itemId: uuid(),
  goods: text().$type<Goods>().notNull(),
  quantity: integer().notNull().default(1),
  size: text(),
  /** With its tax. What neither the tax nor a share takes is the operator's. */
  amount: units(),
  tax: units(),
  /** In millionths; null where no rate applied. */
  taxRatePpm: integer(),
  /** `amount` and `tax` in the order's currency; null where tokens paid and their price was not known. */
  cents: bigint({ mode: 'number' }),
  taxCents: bigint({ mode: 'number' }),
  refundedAmount: units(),
  refundedTax: units(),
  /** Whether it is of a kind that waits for a show, and whether it is waiting now. Tax never waits. */
  escrow: boolean().notNull().default(false),
  escrowed: boolean().notNull().default(false),
  /** Set once its goods have been taken back: the `ref` of that refund. */
  reversedBy: text(),
});

export type LineRow = typeof orderLines.$inferSelect;

/** What each payee earns of a line. */
export const orderShares = pgTable('order_shares', {
  lineId: uuid().notNull(),
  payeeId: uuid().notNull(),
  amount: units(),
  refundedAmount: units(),
});

export type ShareRow = typeof orderShares.$inferSelect;

/** What each payment, refund and reinstatement moved of each line. A refund's figures are below zero. */
export const orderPostings = pgTable('order_postings', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  orderId: uuid().notNull(),
  lineId: uuid().notNull(),
  /** The key of its transfer in the ledger. */
  ref: text().notNull(),
  kind: text().$type<'payment' | 'refund' | 'reinstatement'>().notNull(),
  /** It is `tax`, the `shares` and the operator's part together. */
  amount: units(),
  tax: units(),
  shares: jsonb().$type<{ payeeId: string; amount: string }[]>().notNull(),
  /** As on the line. */
  cents: bigint({ mode: 'number' }),
  taxCents: bigint({ mode: 'number' }),
  /** Whether all but the tax went to or came from the show's escrow. */
  escrowed: boolean().notNull(),
  createdAt: instant().notNull(),
});

export type PostingRow = typeof orderPostings.$inferSelect;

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

/** An item's part of an order that has been promised back. The row goes in the transaction that refunds it. */
export const owedRefunds = pgTable('owed_refunds', {
  itemId: uuid().notNull(),
  orderId: uuid().notNull(),
  why: text().$type<ItemFate['why']>().notNull(),
  title: text().notNull(),
  /** Its letter is also the buyer's only news of the show. */
  withNews: boolean().notNull(),
});
