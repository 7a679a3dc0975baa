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

/** Links that log in whoever reads a mailbox, which need not have an account yet. */
export const loginLinks = pgTable('login_links', {
  digest: text().primaryKey(),
  email: text().notNull(),
  emailKey: text().notNull(),
  /** Set on the address's newest link that came with a code. */
  codeDigest: text(),
  /** The guest whose receipt holds it. */
  guestId: uuid(),
  expiresAt: instant().notNull(),
});

export type LoginLink = typeof loginLinks.$inferSelect;
