import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** Each MediaMTX that answers. */
export const mediaServers = pgTable('media_servers', {
  /** Its control API. Its other ports are on the same host. */
  url: text().primaryKey(),
  webrtcPort: integer().notNull(),
  rtspPort: integer().notNull(),
  srtPort: integer(),
  heardAt: instant().notNull(),
});

/** Where a broadcast can be watched by WebRTC. It counts only while its show names that broadcast. */
export const frontRows = pgTable('front_rows', {
  broadcastId: uuid().primaryKey(),
  serverUrl: text().notNull(),
  path: text().notNull(),
});

export const seats = pgTable('front_row_seats', {
  id: uuid().primaryKey(),
  broadcastId: uuid().notNull(),
  leaseId: uuid().notNull(),
  /** False for the stage and the moderators, who sit outside the limit. */
  counted: boolean().notNull(),
  /** MediaMTX's name for the connection, once it has answered. */
  sessionId: text(),
});

export type MediaServer = Omit<typeof mediaServers.$inferSelect, 'heardAt'>;
export type Seat = typeof seats.$inferSelect;
