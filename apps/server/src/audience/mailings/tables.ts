import { bigint, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const mailings = pgTable('mailings', {
  id: uuid().primaryKey().defaultRandom(),
  /** Orders mailings that were sent in the same instant. */
  sequence: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  /** Null for the newsletter. */
  showId: uuid(),
  authorId: uuid().notNull(),
  subject: text().notNull(),
  message: text().notNull(),
  recipients: integer().notNull(),
  sentAt: instant().notNull(),
});

/** Who is still to get a mailing: a user, or a newsletter subscriber. */
export const mailingBacklog = pgTable('mailing_backlog', {
  mailingId: uuid().notNull(),
  readerId: uuid().notNull(),
});

/** Ticket holders who want no more from the host about this show. */
export const mailingOptOuts = pgTable('mailing_opt_outs', {
  showId: uuid().notNull(),
  userId: uuid().notNull(),
});
