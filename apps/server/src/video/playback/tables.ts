import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A login session's right to fetch playlists. */
export const playbackLeases = pgTable('playback_leases', {
  id: uuid().primaryKey().defaultRandom(),
  sessionId: uuid().notNull(),
  userId: uuid().notNull(),
  /** The ticket with which it last played. A guest and an account that share one share its streams. */
  ticketId: uuid(),
  /** Until then it keeps its place among the account's streams. */
  heldUntil: instant().notNull(),
  /** Until then its playlists open, unless another session has taken its place. */
  validUntil: instant().notNull(),
});
