/** What holding a ticket gives, and how that ends. */
import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import { eq } from 'drizzle-orm';
import { grantByTicket } from '../../catalogue/entitlements';
import {
  changeSubscription,
  graceAfter,
  grantPlan,
  lockSubscription,
} from '../../catalogue/subscriptions';
import type { Tx } from '../../platform/platform';
import { tickets, type TicketRow } from './tables';

export async function updateTicket(
  tx: Tx,
  ticket: TicketRow,
  changes: Partial<TicketRow>,
): Promise<TicketRow> {
  await tx.update(tickets).set(changes).where(eq(tickets.id, ticket.id));
  return { ...ticket, ...changes };
}

/** Whether somebody other than its buyer holds it. */
export const isGiven = ({ holderId, giverId }: Pick<TicketRow, 'holderId' | 'giverId'>): boolean =>
  holderId !== null && holderId !== giverId;

type Held = Pick<TicketRow, 'id' | 'source' | 'itemIds' | 'accessHours' | 'holderId' | 'giverId'> &
  Partial<Pick<TicketRow, 'sharedWithId'>>;

/** Opens its items to its holder, and to the guest who shares it. */
export async function admit(tx: Tx, ticket: Held, now: Date): Promise<void> {
  const { id: ticketId, itemIds, accessHours, holderId, sharedWithId } = ticket;
  const source = ticket.source === 'order' && isGiven(ticket) ? 'gift' : ticket.source;
  for (const userId of [holderId, sharedWithId]) {
    if (userId) await grantByTicket(tx, { ticketId, userId, itemIds, source, accessHours }, now);
  }
}

async function shorten(tx: Tx, userId: string, byMs: number): Promise<void> {
  const plan = byMs > 0 && (await lockSubscription(tx, userId));
  if (!plan) return;
  const accessEnds = new Date(plan.accessEnds.getTime() - byMs);
  await changeSubscription(tx, userId, {
    accessEnds,
    giftEnds: plan.giftEnds && min([plan.giftEnds, accessEnds]),
    graceEnds: plan.renewsBy ? graceAfter(max([accessEnds, plan.billsAt ?? accessEnds])) : null,
  });
}

/** Adds a gift's term to its holder's plan, or only `leftMs` of it. */
export async function addTerm(
  tx: Tx,
  ticket: TicketRow,
  now: Date,
  leftMs = Infinity,
): Promise<void> {
  const { holderId, period, months } = ticket;
  if (!holderId || !period || !months || leftMs <= 0) return;
  const termFrom = max([(await lockSubscription(tx, holderId))?.accessEnds ?? now, now]);
  const whole = await grantPlan(tx, holderId, period, now, months);
  const termUntil = new Date(Math.min(whole.getTime(), termFrom.getTime() + leftMs));
  await shorten(tx, holderId, whole.getTime() - termUntil.getTime());
  await updateTicket(tx, ticket, { termFrom, termUntil });
}

/** Takes off what is left of a gift's term, and never time that its holder paid for. Gives how much. */
export async function removeTerm(tx: Tx, ticket: TicketRow, now: Date): Promise<number> {
  const { holderId, termFrom, termUntil } = ticket;
  if (!holderId || !termFrom || !termUntil) return 0;
  const leftMs = Math.max(0, termUntil.getTime() - max([termFrom, now]).getTime());
  await shorten(tx, holderId, leftMs);
  return leftMs;
}
