import { boolean, doublePrecision, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Rendition } from '../../video/media';
import { instant } from '../../platform/platform';

/** Where an ingest process gives out a connection's pieces. With no hosts, it does not. */
export interface SourceAddress {
  id: string;
  hosts: string[];
  port: number;
}

/** Everything that was broadcast for a show, however often its encoder reconnected. */
export const takes = pgTable('takes', {
  id: uuid().primaryKey().defaultRandom(),
  showId: uuid('program_id').notNull(),
  /** A loop has no encoder: the demo plays it. */
  kind: text().$type<'show' | 'rehearsal' | 'loop'>().notNull(),
  /** An ended take is the replay until a transcoded one has replaced it. */
  state: text().$type<'open' | 'ended' | 'replaced'>().notNull().default('open'),
  startedAt: instant().notNull(),
  /** The one connection that may add to it. It stays until that has stored all that it showed. */
  source: jsonb().$type<SourceAddress>(),
});

/** What one connection sent. Each has its own clock and may have its own picture size. */
export const takeParts = pgTable('take_parts', {
  id: uuid().primaryKey(),
  takeId: uuid().notNull(),
  number: integer().notNull(),
  renditions: jsonb().$type<Rendition[]>().notNull(),
  startedAt: instant().notNull(),
});

export const takeSegments = pgTable('take_segments', {
  takeId: uuid().notNull(),
  sequence: integer().notNull(),
  partId: uuid().notNull(),
  /** Its number within the part. */
  file: integer().notNull(),
  durationS: doublePrecision().notNull(),
  /** The next part shows it again, so the replay leaves it out. */
  repeated: boolean().notNull().default(false),
});

export type Take = typeof takes.$inferSelect;
export type Part = typeof takeParts.$inferSelect;
export type Segment = typeof takeSegments.$inferSelect;
