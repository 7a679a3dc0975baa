import type { InvoiceKind } from '@houselights/contracts/tax';
import { bigint, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';
import type { Sheet } from './sheet';

/** Invoices and credit notes. The database refuses to change or delete one. */
export const invoices = pgTable('invoices', {
  id: uuid().primaryKey().defaultRandom(),
  kind: text().$type<InvoiceKind>().notNull(),
  /** From 1 for each kind. The database gives this and `number` when the transaction commits. */
  serial: integer(),
  number: text(),
  orderId: uuid().notNull(),
  /** The key of the transfer in the ledger that it is for. */
  ref: text().notNull(),
  buyer: text().notNull(),
  /** In the order's currency, and below zero on a credit note. Null for tokens of unknown worth. */
  totalCents: bigint({ mode: 'number' }),
  taxCents: bigint({ mode: 'number' }),
  sheet: jsonb().$type<Sheet>().notNull(),
  issuedAt: instant().notNull(),
});

export type InvoiceRow = typeof invoices.$inferSelect;
