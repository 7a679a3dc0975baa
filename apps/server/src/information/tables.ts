import { pgTable, text } from 'drizzle-orm/pg-core';

export const informationPages = pgTable('information_pages', {
  slug: text().primaryKey(),
  title: text().notNull(),
  body: text().notNull(),
});
