import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const pairings = pgTable('pairings', {
  code: text().primaryKey(),
  secretDigest: text().notNull(),
  deviceName: text().notNull(),
  approvedBy: uuid(),
  expiresAt: instant().notNull(),
});
