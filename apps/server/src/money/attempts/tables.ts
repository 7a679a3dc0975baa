import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** The idempotency keys under which a user has moved money, and those that never may. */
export const attempts = pgTable('attempts', {
  userId: uuid().notNull(),
  key: text().notNull(),
  made: boolean().notNull(),
  createdAt: instant().notNull().defaultNow(),
});
