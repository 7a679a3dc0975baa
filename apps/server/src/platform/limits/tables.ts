import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../platform';

export const attemptCounts = pgTable('attempt_counts', {
  key: text().primaryKey(),
  attempts: integer().notNull(),
  resetsAt: instant().notNull(),
});
