import { pgTable, text, uuid } from 'drizzle-orm/pg-core';

export const captions = pgTable('captions', {
  itemId: uuid().notNull(),
  /** A canonical BCP 47 tag. */
  language: text().notNull(),
  vtt: text().notNull(),
});
