import { eq, or, sql, type SQL } from 'drizzle-orm';
import { shareTickets } from '../../catalogue/entitlements';
import type { Tx } from '../../platform/platform';
import { addTerm, removeTerm, updateTicket } from './holding';
import { tickets } from './tables';

/**
 * The account holds and manages the guest's tickets from now on. The guest may still watch with
 * those that it held, and loses each when the account does. What is left of a plan moves. Safe to repeat.
 */
export async function adoptTickets(
  tx: Tx,
  guestId: string,
  userId: string,
  now: Date,
): Promise<void> {
  const theirs = await tx
    .select()
    .from(tickets)
    .where(or(eq(tickets.giverId, guestId), eq(tickets.holderId, guestId)))
    .orderBy(tickets.createdAt, tickets.id)
    .for('update');
  for (const was of theirs) {
    const held = was.holderId === guestId;
    const ticket = await updateTicket(tx, was, {
      ...(was.giverId === guestId && { giverId: userId }),
      ...(held && { holderId: userId, sharedWithId: guestId }),
    });
    if (held && !was.withdrawnAt) await addTerm(tx, ticket, now, await removeTerm(tx, was, now));
  }
  await shareTickets(tx, guestId, userId);
}

/** A condition: some ticket names the user, as a guest who has claimed a gift and paid nothing. */
export const hasTickets = (userId: string | SQL): SQL =>
  sql`(exists (select from tickets where holder_id = ${userId})
    or exists (select from tickets where giver_id = ${userId})
    or exists (select from tickets where shared_with_id = ${userId}))`;
