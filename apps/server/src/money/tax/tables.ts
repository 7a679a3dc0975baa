import type { Seller } from '@houselights/contracts/tax';
import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';

export const taxRates = pgTable('tax_rates', {
  /** An ISO code, or `ELSEWHERE`. */
  country: text().primaryKey(),
  digitalPpm: integer().notNull(),
  physicalPpm: integer().notNull(),
});

/** At most one row. */
export const taxSetup = pgTable('tax_setup', {
  id: boolean().primaryKey().default(true),
  included: boolean().notNull().default(true),
  seller: jsonb().$type<Seller>(),
});
