import type { Phrase } from '@houselights/contracts/i18n';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** One person's share of an order, or one line of a guest list. Its holder need not be its payer. */
export const tickets = pgTable('tickets', {
  id: uuid().primaryKey().defaultRandom(),
  source: text().$type<'order' | 'guestList'>().notNull(),
  orderId: uuid(),
  /** The buyer, who may send it on until it is claimed. Null on a guest list. */
  giverId: uuid(),
  /** Its place in its order, or in what was pasted. */
  position: integer().notNull().default(0),
  title: text().notNull(),
  titlePhrase: jsonb().$type<Phrase>(),
  /** What it opens. */
  itemIds: uuid().array().notNull().default([]),
  /** What it opened until that alone was refunded, such as one night of a pass. */
  lostItemIds: uuid().array().notNull().default([]),
  /** It stands for all of its order's garments, which go to the buyer. */
  goods: boolean().notNull().default(false),
  accessHours: integer(),
  /** For the gift of a plan: which, how long, and the time that it added once claimed. */
  period: text().$type<PlanPeriod>(),
  months: integer(),
  termFrom: instant(),
  termUntil: instant(),
  /** The secret in its link. Its giver can read it again, so it is not a digest. */
  token: text(),
  /** Where the link was mailed, if it was. */
  email: text(),
  emailKey: text(),
  /** The guest's on a guest list, the giver's on a gift. */
  name: text(),
  note: text(),
  sentAt: instant(),
  holderId: uuid(),
  /** The guest from whom the holder adopted it, and who may still watch with it. */
  sharedWithId: uuid(),
  claimedAt: instant(),
  withdrawnAt: instant(),
  createdAt: instant().notNull(),
});

export type TicketRow = typeof tickets.$inferSelect;
