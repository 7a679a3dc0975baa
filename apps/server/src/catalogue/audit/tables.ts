import { bigint, boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const auditEntries = pgTable('audit_entries', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  adminId: uuid().notNull(),
  action: text().notNull(),
  subject: text().notNull(),
  /** Whom the act concerns. */
  personId: uuid(),
  finished: boolean().notNull().default(false),
  at: instant().notNull(),
});
