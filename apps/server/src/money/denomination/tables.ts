import { boolean, pgTable, text } from 'drizzle-orm/pg-core';

/** One row: the `SITE_CURRENCY` and `TOKENS` that this database last ran with. */
export const siteMoney = pgTable('site_money', {
  currency: text().notNull(),
  tokens: boolean().notNull(),
});
