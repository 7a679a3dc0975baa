import type { TicketSource } from '@houselights/contracts/tickets';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** What a user has bought or been given. One user may hold one item in several ways. */
export const entitlements = pgTable('entitlements', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  source: text().$type<TicketSource>().notNull().default('staff'),
  /** Null for what a code or the staff gave. */
  ticketId: uuid(),
  /** How long it lasts once it has begun. Null for good. */
  accessHours: integer(),
  /** Null until those hours begin. The row stays when they are over, to say so. */
  expiresAt: instant(),
  grantedAt: instant().notNull().defaultNow(),
});
