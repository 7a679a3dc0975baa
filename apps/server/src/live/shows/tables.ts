import type { Signal } from '@houselights/contracts/live';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** What hosting adds to a program. A program that was made some other way gains it on first use. */
export const hostings = pgTable('events', {
  showId: uuid('program_id').primaryKey(),
  isInstant: boolean().notNull().default(false),
  ticketLimit: integer(),
  rehearsing: boolean().notNull().default(false),
  /** The stream key is derived from this, so raising it resets the key. */
  keyVersion: integer().notNull().default(0),
  /** The one connection whose picture is taken. Any other stops at its next segment. */
  broadcastId: uuid(),
  heardAt: instant(),
  signal: jsonb().$type<Signal>(),
  problem: text(),
});

export type HostingRow = typeof hostings.$inferSelect;
