import { USUAL_PER_ORDER } from '@houselights/contracts/offers';
import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** An item's default offer has a row, under the item's own id, only once its owner has changed it. */
export const offers = pgTable('offers', {
  id: uuid().primaryKey().defaultRandom(),
  /** Fixed when it is made. With more than one, it is a pass. */
  itemIds: uuid().array().notNull(),
  name: text().notNull().default(''),
  description: text().notNull().default(''),
  /** Null for a default offer, whose price is its item's. */
  priceCents: integer(),
  payWhatYouWant: boolean().notNull().default(false),
  limit: integer('most'),
  maxPerOrder: integer().notNull().default(USUAL_PER_ORDER),
  onSale: boolean().notNull().default(true),
  onSaleFrom: instant(),
  onSaleUntil: instant(),
  accessHours: integer(),
  presaleCode: text(),
  forFollowers: boolean().notNull().default(false),
  /** It is kept for the orders that name it. */
  removed: boolean().notNull().default(false),
  /** Of the request that made it, so that a repeat makes no second one. */
  key: text(),
  position: integer().notNull().generatedByDefaultAsIdentity(),
});

export type OfferRow = typeof offers.$inferSelect;

export const discounts = pgTable('discounts', {
  id: uuid().primaryKey().defaultRandom(),
  code: text().notNull(),
  percent: integer(),
  cents: integer(),
  /** Empty for everything. */
  offerIds: uuid().array().notNull().default([]),
  maxUses: integer(),
  startsAt: instant(),
  endsAt: instant(),
  createdAt: instant().notNull(),
});

export type DiscountRow = typeof discounts.$inferSelect;

export const postageRates = pgTable('postage_rates', {
  country: text().primaryKey(),
  cents: integer(),
});

/**
 * What each order has of an item, an offer or a discount code, whether held or sold. Offers and codes
 * are counted from these rows, so giving one back takes no lock that a sale could be waiting behind.
 */
export const stockTaken = pgTable('stock_taken', {
  orderId: uuid().notNull(),
  kind: text().$type<'item' | 'offer' | 'discount'>().notNull(),
  refId: uuid().notNull(),
  size: text(),
  quantity: integer().notNull(),
});

export type Taken = typeof stockTaken.$inferSelect;
