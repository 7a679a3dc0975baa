import type { Settings } from '@houselights/contracts/console';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** The sections that have been saved in the console. The others follow the environment. */
export const siteSettings = pgTable('site_settings', {
  section: text().$type<keyof Settings>().primaryKey(),
  value: jsonb().notNull(),
});
