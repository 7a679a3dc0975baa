import type { ChatHappening } from '@houselights/contracts/chat';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** A show's chat. Its row is locked to number an entry, so entries commit in their order. */
export const rooms = pgTable('rooms', {
  showId: uuid('program_id').primaryKey(),
  lastSequence: integer().notNull().default(0),
  slowModeS: integer().notNull().default(0),
});

export const chatEntries = pgTable('chat_entries', {
  roomId: uuid().notNull(),
  sequence: integer().notNull(),
  userId: uuid().notNull(),
  /** Made by the sender of a message, so that one sent twice is shown once. */
  clientId: text(),
  happening: jsonb().$type<ChatHappening>().notNull(),
  createdAt: instant().notNull(),
});

export const roomMembers = pgTable('room_members', {
  roomId: uuid().notNull(),
  userId: uuid().notNull(),
  moderator: boolean().notNull().default(false),
  banned: boolean().notNull().default(false),
  timedOutUntil: instant(),
});

/** How many people each process has in a room. */
export const roomAudiences = pgTable('room_audiences', {
  roomId: uuid().notNull(),
  processId: uuid().notNull(),
  viewers: integer().notNull(),
  countedAt: instant().notNull(),
});
