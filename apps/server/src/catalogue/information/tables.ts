import { boolean, pgTable, text } from 'drizzle-orm/pg-core';

export const informationPages = pgTable('information_pages', {
  slug: text().primaryKey(),
  title: text().notNull(),
  body: text().notNull(),
  /** While it is not, a standard page shows its standard text. */
  published: boolean().notNull().default(true),
  inFooter: boolean().notNull().default(false),
  atCheckout: boolean().notNull().default(false),
});
