import { pgTable, text } from 'drizzle-orm/pg-core';

/** The seed steps that are done. */
export const demoSteps = pgTable('demo_steps', { name: text().primaryKey() });
