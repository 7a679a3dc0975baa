import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export type LinkKind = 'confirm' | 'reset' | 'changeEmail';

export const mailedLinks = pgTable('mailed_links', {
  digest: text().primaryKey(),
  userId: uuid().notNull(),
  kind: text().$type<LinkKind>().notNull(),
  /** Where it was sent. */
  email: text().notNull(),
  returnTo: text(),
  expiresAt: instant().notNull(),
});

export type MailedLink = typeof mailedLinks.$inferSelect;
