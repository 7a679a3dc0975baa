import type { Report } from '@houselights/contracts/console';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** Each keeps what was reported, which may since have been edited or deleted. */
export const reports = pgTable('reports', {
  id: uuid().primaryKey().defaultRandom(),
  reporterId: uuid().notNull(),
  subject: text().$type<Report['subject']>().notNull(),
  /** The comment or the item. */
  targetId: uuid().notNull(),
  itemId: uuid(),
  itemTitle: text().notNull(),
  /** These two are set for a comment. */
  authorId: uuid(),
  message: text(),
  reason: text().$type<Report['reason']>().notNull(),
  note: text().notNull(),
  status: text().$type<Report['status']>().notNull().default('open'),
  createdAt: instant().notNull(),
});
