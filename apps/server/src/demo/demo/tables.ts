import { pgTable, text } from 'drizzle-orm/pg-core';

/** The seed steps that are done. */
export const demoSteps = pgTable('demo_steps', { name: text().primaryKey() });

/** One row: the mode that this database last ran in. */
export const siteMode = pgTable('site_mode', {
  mode: text().$type<'demo' | 'production'>().notNull(),
});
