import type { TwoFactorProvider } from '@houselights/contracts/accounts';
import type { OtpSubject } from '@houselights/contracts/signIn';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';
import type { Purpose } from './purpose';

export const codeRequests = pgTable('code_requests', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  subject: text().$type<OtpSubject>().notNull(),
  /** What the code is bound to. */
  purpose: text().notNull(),
  /** The same, to be worded for its reader. */
  purposePhrase: jsonb().$type<Purpose>(),
  provider: text().$type<TwoFactorProvider>().notNull(),
  /** Whether whoever asked had shown a password, a token or a session. */
  proven: boolean().notNull(),
  /** Of a mailed code. */
  codeDigest: text(),
  /** Of an authenticator that is being set up. */
  sealedSecret: text(),
  expiresAt: instant().notNull(),
});

export type CodeRequest = typeof codeRequests.$inferSelect;

export const authenticators = pgTable('authenticators', {
  userId: uuid().primaryKey(),
  sealedSecret: text().notNull(),
  /** The time step of the last accepted code. Only later ones work. */
  lastStep: integer().notNull(),
});

export const backupCodes = pgTable('backup_codes', {
  userId: uuid().notNull(),
  digest: text().notNull(),
});
