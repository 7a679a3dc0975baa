import type { PlanPeriod } from '@houselights/contracts/plans';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** It holds no secret: whoever proves the address may accept it. A row goes once it is accepted or revoked. */
export const artistInvitations = pgTable('artist_invitations', {
  starId: uuid().primaryKey(),
  email: text().notNull(),
  emailKey: text().notNull(),
  plan: text().$type<PlanPeriod>(),
  note: text().notNull(),
  sentAt: instant().notNull(),
});

export type InvitationRow = typeof artistInvitations.$inferSelect;
