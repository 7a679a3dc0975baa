import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const linkedWallets = pgTable('linked_wallets', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  address: text().notNull(),
  createdAt: instant().notNull(),
});

/** The one message that a user has been asked to sign. */
export const walletChallenges = pgTable('wallet_challenges', {
  userId: uuid().primaryKey(),
  address: text().notNull(),
  message: text().notNull(),
  expiresAt: instant().notNull(),
});
