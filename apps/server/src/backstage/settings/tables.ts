import type { Settings } from '@houselights/contracts/console';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** The sections that have been saved in the console. The others follow the environment. */
export const siteSettings = pgTable('site_settings', {
  section: text().$type<keyof Settings>().primaryKey(),
  value: jsonb().notNull(),
});

/** The plans that have been saved in the console. The others are as they come. */
export const plans = pgTable('plans', {
  period: text().$type<PlanPeriod>().primaryKey(),
  name: text().notNull(),
  months: integer().notNull(),
  priceCents: integer().notNull(),
  trialDays: integer().notNull(),
  retired: boolean().notNull(),
  mayHost: boolean().notNull(),
});
