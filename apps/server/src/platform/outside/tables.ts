import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../platform';

export const outsideValues = pgTable('outside_values', {
  name: text().primaryKey(),
  value: jsonb().notNull(),
  fetchedAt: instant().notNull(),
});
