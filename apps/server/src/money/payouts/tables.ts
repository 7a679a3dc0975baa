import type {
  CardTransfer,
  ConnectStanding,
  TransferProblem,
} from '@houselights/contracts/payouts';
import { bigint, boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** Someone's account at the card processor, as it was last read. */
export const connectAccounts = pgTable('connect_accounts', {
  userId: uuid().primaryKey(),
  accountId: text().notNull(),
  country: text().notNull(),
  standing: text().$type<ConnectStanding>().notNull(),
  detailsDue: boolean().notNull().default(false),
  paused: boolean().notNull().default(false),
  /** Null while its owner may be changing it. */
  checkedAt: instant(),
  /** When the schedule last came to it. */
  roundAt: instant().notNull(),
  /** Set after a failed transfer. */
  retryAt: instant(),
});

export type AccountRow = typeof connectAccounts.$inferSelect;

/** Each is booked before it is sent, and its id goes with it to the processor. */
export const cardTransfers = pgTable('card_transfers', {
  id: uuid().primaryKey().defaultRandom(),
  position: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  userId: uuid().notNull(),
  /** Of the operator's request, where one started it. */
  key: text(),
  accountId: text().notNull(),
  cents: bigint({ mode: 'number' }).notNull(),
  reversedCents: bigint({ mode: 'number' }).notNull().default(0),
  status: text().$type<CardTransfer['status']>().notNull(),
  problem: text().$type<TransferProblem>(),
  detail: text(),
  reference: text(),
  /** Until then, one process is sending it and no other may. */
  takenUntil: instant(),
  createdAt: instant().notNull(),
});

export type TransferRow = typeof cardTransfers.$inferSelect;

/** A payment's fee is booked once its order is known, which another site's never is. */
export const cardFees = pgTable('card_fees', {
  id: text().primaryKey(),
  paymentId: text(),
  orderId: uuid(),
  cents: integer().notNull(),
  description: text().notNull(),
  booked: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

/** When something that recurs was last done. */
export const payoutMarks = pgTable('payout_marks', {
  name: text().$type<'movementsRead' | 'operatorTold'>().primaryKey(),
  at: instant().notNull(),
});
