import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const updateSubscribers = pgTable('update_subscribers', {
  id: uuid().primaryKey().defaultRandom(),
  email: text().notNull(),
  /** In which they asked. */
  language: text(),
  confirmedAt: instant(),
  mailedAt: instant().notNull(),
});
