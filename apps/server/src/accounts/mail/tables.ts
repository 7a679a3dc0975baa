import type { PersonMail } from '@houselights/contracts/support';
import { bigint, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export const inboxMessages = pgTable('inbox_messages', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  recipient: text().notNull(),
  recipientKey: text().notNull(),
  subject: text().notNull(),
  text: text().notNull(),
  html: text().notNull(),
  sentAt: instant().notNull(),
});

/** What became of each mail to an account or a guest. */
export const sentMails = pgTable('sent_mails', {
  id: uuid().primaryKey().defaultRandom(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  userId: uuid().notNull(),
  recipient: text().notNull(),
  recipientKey: text().notNull(),
  subject: text().notNull(),
  state: text().$type<PersonMail['state']>().notNull(),
  problem: text(),
  /** A copy to send again. None of bulk mail, or of a code or a link that soon ends. */
  sealed: text(),
  at: instant().notNull(),
});

/** A part of a crowd that has still to hear some news. It goes as their mails are queued. */
export const mailBatches = pgTable('mail_batches', {
  id: uuid().primaryKey(),
  readerIds: uuid().array().notNull(),
  facts: jsonb().$type<object>().notNull(),
});
