import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const comments = pgTable('comments', {
  id: uuid().primaryKey().defaultRandom(),
  /** Orders comments that were written in the same instant. */
  sequence: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  itemId: uuid().notNull(),
  authorId: uuid().notNull(),
  replyId: uuid(),
  message: text().notNull(),
  createdAt: instant().notNull(),
  editedAt: instant(),
});
