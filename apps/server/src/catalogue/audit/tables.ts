import type { Phrase } from '@houselights/contracts/i18n';
import { bigint, boolean, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const auditEntries = pgTable('audit_entries', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  adminId: uuid().notNull(),
  action: text().notNull(),
  actionPhrase: jsonb().$type<Phrase>(),
  subject: text().notNull(),
  subjectPhrase: jsonb().$type<Phrase>(),
  /** Whom the act concerns. */
  personId: uuid(),
  finished: boolean().notNull().default(false),
  at: instant().notNull(),
});
