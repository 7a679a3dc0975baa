import type { ShelfValues } from '@houselights/contracts/console';
import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';

/** A shelf is a rule, so it fills itself as things are published. */
export const homeShelves = pgTable('home_shelves', {
  id: text().primaryKey(),
  position: integer().notNull(),
  title: text().notNull(),
  kind: text().$type<ShelfValues['kind']>().notNull(),
  sort: text().$type<ShelfValues['sort']>().notNull(),
  category: text().notNull(),
  published: boolean().notNull(),
});
export type ShelfRow = typeof homeShelves.$inferSelect;
