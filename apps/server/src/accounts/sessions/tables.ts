import type { Device } from '@houselights/contracts/accounts';
import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const sessions = pgTable('sessions', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  deviceName: text().notNull(),
  deviceSystem: text(),
  deviceKind: text().$type<Device['kind']>().notNull(),
  remember: boolean().notNull(),
  generation: integer().notNull().default(0),
  /** The newest whose access token has been used, which proves that its refresh was answered. */
  usedGeneration: integer().notNull().default(0),
  createdAt: instant().notNull(),
  refreshedAt: instant().notNull(),
  expiresAt: instant().notNull(),
  revokedAt: instant(),
});

export type SessionRow = typeof sessions.$inferSelect;
