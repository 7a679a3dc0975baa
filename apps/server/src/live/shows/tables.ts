import type { Phrase } from '@houselights/contracts/i18n';
import type { Signal } from '@houselights/contracts/live';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** What hosting adds to a show. A show that was made some other way gains it on first use. */
export const hostings = pgTable('events', {
  showId: uuid('program_id').primaryKey(),
  isInstant: boolean().notNull().default(false),
  ticketLimit: integer(),
  rehearsing: boolean().notNull().default(false),
  /** The picture came well before the announced time, so it is a rehearsal for as long as it lasts. */
  soundCheck: boolean().notNull().default(false),
  /** The host has said to go on air, however early it is. */
  goAheadUntil: instant(),
  /** Silence before this does not count towards ending a show that began a little early. */
  awaitedUntil: instant(),
  /** The start for which the host has been told that they are still rehearsing. */
  nudgedFor: instant(),
  /** The stream key is derived from this, so raising it resets the key. */
  keyVersion: integer().notNull().default(0),
  /** Those who have been shown the current key. */
  keySeenBy: uuid().array().notNull().default([]),
  /** The one connection whose picture is taken. Any other stops at its next segment. */
  broadcastId: uuid(),
  claimedAt: instant(),
  heardAt: instant(),
  signal: jsonb().$type<Signal>(),
  /** Why an admin declined it. */
  approvalNote: text().notNull().default(''),
  problem: text(),
  problemPhrase: jsonb().$type<Phrase>(),
});

export type HostingRow = typeof hostings.$inferSelect;
