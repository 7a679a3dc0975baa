import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** What a user has bought or been given. */
export const entitlements = pgTable('entitlements', {
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  grantedAt: instant().notNull().defaultNow(),
});
