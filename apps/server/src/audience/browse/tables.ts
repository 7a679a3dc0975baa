import type { ShelfValues } from '@houselights/contracts/console';
import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';

/** A shelf is a rule, so it fills itself as things are published, unless its items are picked. */
export const homeShelves = pgTable('home_shelves', {
  id: text().primaryKey(),
  position: integer().notNull(),
  title: text().notNull(),
  kind: text().$type<ShelfValues['kind']>().notNull(),
  sort: text().$type<ShelfValues['sort']>().notNull(),
  category: text().notNull(),
  published: boolean().notNull(),
  picked: boolean().notNull().default(false),
  /** In order. An id may outlive its item. */
  itemIds: uuid().array().notNull().default([]),
});
export type ShelfRow = typeof homeShelves.$inferSelect;
