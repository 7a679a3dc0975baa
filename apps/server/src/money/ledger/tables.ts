import type { Asset } from '@houselights/contracts/wallet';
import { boolean, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';
import type { AccountKind } from './accounts';

export const ledgerAccounts = pgTable('ledger_accounts', {
  id: text().primaryKey(),
  kind: text().$type<AccountKind>().notNull(),
  ownerId: uuid(),
  asset: text().$type<Asset>().notNull(),
  /** Kept by the database from the entries; it refuses any other change. */
  balance: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** Its owner's account is deleted, so it stays empty. */
  closed: boolean().notNull().default(false),
});

export const ledgerTransfers = pgTable('ledger_transfers', {
  id: uuid().primaryKey().defaultRandom(),
  key: text().notNull(),
  /** Of the legs that were asked for, to tell a repeat from a key used twice. */
  fingerprint: text().notNull(),
  kind: text().notNull(),
  createdAt: instant().notNull(),
});
