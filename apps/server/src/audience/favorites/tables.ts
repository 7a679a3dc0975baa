import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A favourite star or channel is one that the user follows. */
export const favorites = pgTable('favorites', {
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  createdAt: instant().notNull(),
});
