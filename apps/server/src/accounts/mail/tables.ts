import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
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
