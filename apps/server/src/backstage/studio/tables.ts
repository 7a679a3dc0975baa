import { boolean, pgTable, uuid } from 'drizzle-orm/pg-core';

export const itemMarks = pgTable('item_marks', {
  itemId: uuid().primaryKey(),
  /** An admin has hidden it from everyone, and its owner cannot publish it again. */
  takenDown: boolean().notNull().default(false),
  /** Its owner has deleted it, and it is kept only for those who paid. */
  deleted: boolean().notNull().default(false),
});
