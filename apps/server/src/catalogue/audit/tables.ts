import type { Charge } from '@houselights/contracts/checkout';
import type { Phrase } from '@houselights/contracts/i18n';
import { bigint, boolean, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A value that is left out was none. Give the site's own words as a `phrase`. */
export interface StoredChange {
  what: Phrase;
  from?: Phrase | string | null;
  to?: Phrase | string | null;
  /** Its values describe the person, and go when their account is erased. */
  personal?: boolean;
}

export const auditEntries = pgTable('audit_entries', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  /** Null for an act on the command line. */
  adminId: uuid(),
  action: text().notNull(),
  actionPhrase: jsonb().$type<Phrase>(),
  subject: text().notNull(),
  subjectPhrase: jsonb().$type<Phrase>(),
  /** Whom the act concerns. */
  personId: uuid(),
  changes: jsonb().$type<StoredChange[]>(),
  amount: jsonb().$type<Charge>(),
  finished: boolean().notNull().default(false),
  at: instant().notNull(),
});
