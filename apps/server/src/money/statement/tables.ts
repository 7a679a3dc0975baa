import type { Phrase } from '@houselights/contracts/i18n';
import type { Asset, TransactionKind, TransactionStatus } from '@houselights/contracts/wallet';
import { bigint, jsonb, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A user's statement. Unlike the ledger it has words and statuses, and lists what moved no money. */
export const transactions = pgTable('transactions', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  userId: uuid().notNull(),
  /** Names the event, such as `withdrawal:<id>`. */
  ref: text().notNull(),
  kind: text().$type<TransactionKind>().notNull(),
  status: text().$type<TransactionStatus>().notNull(),
  title: text().notNull(),
  titlePhrase: jsonb().$type<Phrase>(),
  asset: text().$type<Asset>().notNull(),
  /** Below zero for what left the user. */
  amount: numeric({ mode: 'bigint' }).notNull(),
  txHash: text(),
  createdAt: instant().notNull(),
});
