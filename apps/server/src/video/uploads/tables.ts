import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A file on its way in. The row goes when a video is made of it. */
export const uploads = pgTable('uploads', {
  id: uuid().primaryKey(),
  ownerId: uuid().notNull(),
  sizeBytes: bigint({ mode: 'number' }).notNull(),
  receivedBytes: bigint({ mode: 'number' }).notNull().default(0),
  /** Keys of the store, in order. */
  parts: text().array().notNull().default([]),
  touchedAt: instant().notNull(),
});

/** Drafts that are published as soon as they can be played. */
export const pendingPublications = pgTable('pending_publications', {
  itemId: uuid().primaryKey(),
});

export const uploadFolder = (id: string): string => `uploads/${id}`;
