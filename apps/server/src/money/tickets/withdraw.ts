/** What a refund does to an order's tickets, and its undoing. Lock the order first. */
import { mails } from '@houselights/contracts/mails';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { revokeByTicket } from '../../catalogue/entitlements';
import { items, shows } from '../../catalogue/items';
import { spoken, titleOf } from '../../platform/languages';
import type { Tx } from '../../platform/platform';
import { tell, type Desk } from './desk';
import { addTerm, admit, isGiven, removeTerm, updateTicket } from './holding';
import { tickets, type TicketRow } from './tables';

/** For each item, how many tickets. Garments are left out. */
export type Seats = Record<string, number>;

function add(seats: Seats, ticket: TicketRow, itemIds: string[]): void {
  if (!ticket.goods) for (const id of itemIds) seats[id] = (seats[id] ?? 0) + 1;
}

/** Those that will be missed least come first: unsent, unclaimed, given, and last the buyer's own. */
const lockTickets = (tx: Tx, orderId: string): Promise<TicketRow[]> =>
  tx
    .select()
    .from(tickets)
    .where(eq(tickets.orderId, orderId))
    .orderBy(
      sql`holder_id is not null, holder_id = giver_id, token is not null`,
      desc(tickets.position),
    )
    .for('update');

/** The audience of a show that is cancelled, or made free, has been told of it already. */
async function tellOfLoss(tx: Tx, desk: Desk, ticket: TicketRow, lost: string[]): Promise<void> {
  const news = await tx
    .select({ title: items.title })
    .from(items)
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(
      and(
        inArray(items.id, lost),
        sql`(${shows.state} is null or (${shows.state} <> 'cancelled' and ${items.access} <> 'free'))`,
      ),
    );
  if (news.length === 0 && !ticket.period) return;
  const titles =
    lost.length === ticket.itemIds.length ? [titleOf(ticket)] : news.map(({ title }) => title);
  for (const title of titles)
    await tell(tx, desk, ticket.holderId, () => mails.giftWithdrawn({ title: spoken(title) }));
}

/**
 * Ends all of an order's tickets, or `count` of them, or only what they open of `itemIds`, and
 * tells each holder who is not the buyer. Gives the seats that this frees. Safe to repeat without `count`.
 */
export async function withdrawTickets(
  tx: Tx,
  desk: Desk,
  orderId: string,
  { itemIds, count }: { itemIds?: string[] | undefined; count?: number | undefined } = {},
): Promise<Seats> {
  const now = desk.now();
  const lostOf = (ticket: TicketRow): string[] =>
    ticket.itemIds.filter((id) => itemIds?.includes(id) ?? true);
  const touched = (await lockTickets(tx, orderId))
    .filter((ticket) => !ticket.withdrawnAt && (!itemIds || lostOf(ticket).length > 0))
    .filter(({ goods }) => count === undefined || !goods)
    .slice(0, count);
  const freed: Seats = {};
  for (const ticket of touched) {
    const lost = lostOf(ticket);
    const kept = ticket.itemIds.filter((id) => !lost.includes(id));
    await updateTicket(
      tx,
      ticket,
      kept.length === 0
        ? { withdrawnAt: now }
        : { itemIds: kept, lostItemIds: [...ticket.lostItemIds, ...lost] },
    );
    await revokeByTicket(tx, [ticket.id], lost);
    await removeTerm(tx, ticket, now);
    if (isGiven(ticket)) await tellOfLoss(tx, desk, ticket, lost);
    add(freed, ticket, lost);
  }
  return freed;
}

/**
 * Undoes `withdrawTickets` for the whole order, or for only `itemIds`: each ticket goes back to
 * whoever held it. With `count`, those that were withdrawn before the last so many stay so. Gives
 * the seats that this takes.
 */
export async function restoreTickets(
  tx: Tx,
  desk: Desk,
  orderId: string,
  { itemIds, count }: { itemIds?: string[] | undefined; count?: number | undefined } = {},
): Promise<Seats> {
  const now = desk.now();
  const taken: Seats = {};
  const endOf = ({ withdrawnAt }: TicketRow): number => withdrawnAt?.getTime() ?? Number.MAX_VALUE;
  const latestFirst = (await lockTickets(tx, orderId))
    .reverse()
    .sort((a, b) => endOf(b) - endOf(a));
  for (const was of latestFirst.slice(0, count)) {
    const kept = was.withdrawnAt ? [] : was.itemIds;
    const lost = [...(was.withdrawnAt ? was.itemIds : []), ...was.lostItemIds];
    const back = lost.filter((id) => itemIds?.includes(id) ?? true);
    if (back.length === 0 && !(was.period && was.withdrawnAt)) continue;
    const ticket = await updateTicket(tx, was, {
      withdrawnAt: null,
      itemIds: [...kept, ...back],
      lostItemIds: lost.filter((id) => !back.includes(id)),
    });
    await admit(tx, ticket, now);
    const { termFrom, termUntil, withdrawnAt } = was;
    if (termFrom && termUntil && withdrawnAt)
      await addTerm(tx, ticket, now, +termUntil - Math.max(+termFrom, +withdrawnAt));
    if (isGiven(ticket)) {
      await tell(tx, desk, ticket.holderId, () =>
        mails.giftRestored({ title: spoken(titleOf(ticket)) }),
      );
    }
    add(taken, ticket, back);
  }
  return taken;
}
