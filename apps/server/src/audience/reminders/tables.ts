import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const reminders = pgTable('reminders', {
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  /** The start that the mail announced, so that a rescheduled show is announced again. */
  mailedFor: instant(),
});
