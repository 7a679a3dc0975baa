import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';

export const embedOrigins = pgTable('embed_origins', {
  origin: text().primaryKey(),
  position: integer().notNull(),
});

/** A framed player's right to play one item as one login session. */
export const embedPasses = pgTable('embed_passes', {
  /** Of the key that the frame made up. */
  digest: text().notNull(),
  itemId: uuid().notNull(),
  sessionId: uuid().notNull(),
});
