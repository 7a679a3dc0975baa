import type { Reward } from '@houselights/contracts/checkout';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

export type CodeReward =
  | { kind: 'tokens'; coins: number }
  | { kind: 'plan'; period: PlanPeriod }
  | { kind: 'item'; itemId: string };

export const redeemCodes = pgTable('redeem_codes', {
  /** In capitals, without spaces or dashes. */
  code: text().primaryKey(),
  reward: jsonb().$type<CodeReward>().notNull(),
  /** Null for no limit. Each user may use a code once. */
  maxUses: integer(),
  uses: integer().notNull().default(0),
  expiresAt: instant(),
  createdAt: instant().notNull().defaultNow(),
});

export const redemptions = pgTable('redemptions', {
  code: text().notNull(),
  userId: uuid().notNull(),
  redeemedAt: instant().notNull(),
  /** The request's idempotency key, and the answer that a repeat of it gets. */
  key: text(),
  reward: jsonb().$type<Reward>(),
});
