import { boolean, doublePrecision, pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** One unbroken run of watching. The next day in UTC begins another, so days and months add up. */
export const sittings = pgTable('sittings', {
  id: uuid().primaryKey().defaultRandom(),
  /** No account's id for a viewer with no login, or once the account has been erased. */
  userId: uuid().notNull(),
  itemId: uuid().notNull(),
  /** The show was on air. Otherwise it was a video or a replay. */
  live: boolean().notNull(),
  startedAt: instant().notNull(),
  endedAt: instant().notNull(),
  /** How long the picture moved. */
  seconds: doublePrecision().notNull(),
  /** The part of a recording that it covered. */
  fromS: doublePrecision().notNull(),
  toS: doublePrecision().notNull(),
  /** In its latest report, the player had to wait for the picture. */
  buffering: boolean().notNull().default(false),
});
