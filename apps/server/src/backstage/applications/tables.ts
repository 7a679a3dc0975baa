import type { Application } from '@houselights/contracts/console';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const artistApplications = pgTable('artist_applications', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  title: text().notNull(),
  /** Held against other applicants while the application is pending. */
  urlId: text().notNull(),
  category: text().$type<Application['category']>().notNull(),
  bio: text().notNull(),
  website: text().notNull(),
  status: text().$type<Application['status']>().notNull().default('pending'),
  createdAt: instant().notNull(),
});
export type ApplicationRow = typeof artistApplications.$inferSelect;
