import { doublePrecision, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const watchHistory = pgTable('watch_history', {
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  positionS: doublePrecision().notNull(),
  watchedAt: instant().notNull(),
  /** The opening of the player that saved it. Made by the browser. */
  viewingId: text(),
});

export const views = pgTable('views', {
  userId: uuid().notNull(),
  /** Made by the browser. */
  id: uuid().notNull(),
  itemId: uuid().notNull(),
  createdAt: instant().notNull(),
});
