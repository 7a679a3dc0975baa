import {
  PERSON_ROWS,
  type PersonFile,
  type PersonOrder,
  type PersonTicket,
} from '@houselights/contracts/support';
import { and, desc, eq, isNull, ne, or } from 'drizzle-orm';
import { mailsTo } from '../../accounts/mail';
import { devicesOf } from '../../accounts/sessions';
import { emailKey, getUser, users, type UserRow } from '../../accounts/users';
import { readEntries } from '../../catalogue/audit';
import { accessOf } from '../../catalogue/entitlements';
import { subscriptionFields } from '../../catalogue/subscriptions';
import { orders, partRefunded, toCharge, type OrderRow } from '../../money/checkout';
import { balancesOf } from '../../money/ledger';
import { tickets } from '../../money/tickets';
import type { Caller } from '../../platform/http';
import { problemOf, spoken, titleOf } from '../../platform/languages';
import type { Db } from '../../platform/platform';
import type { Desk } from './desk';
import { powersOver, toPerson } from './person';

/** A failed order counts, since a payment that comes late is still honoured or refunded. */
export const isCheckable = ({ status, cardSessionId }: OrderRow): boolean =>
  cardSessionId !== null && (status === 'pending' || status === 'failed');

async function ordersOf(db: Db, userId: string): Promise<PersonOrder[]> {
  const rows = await db
    .select()
    .from(orders)
    .where(eq(orders.userId, userId))
    .orderBy(desc(orders.createdAt), orders.id)
    .limit(PERSON_ROWS);
  return rows.map((order) => ({
    _id: order.id,
    title: spoken(titleOf(order)),
    charge: toCharge(order),
    refunded: partRefunded(order),
    status: order.status,
    problem: problemOf(order),
    checkable: isCheckable(order),
    reference: order.cardPaymentId ?? order.cardSessionId,
    createdAt: order.createdAt.toISOString(),
  }));
}

function stateOf(ticket: typeof tickets.$inferSelect, userId: string): PersonTicket['state'] {
  if (ticket.withdrawnAt) return 'withdrawn';
  if (ticket.holderId)
    return [ticket.holderId, ticket.sharedWithId].includes(userId) ? 'held' : 'given';
  if (ticket.giverId !== userId) return 'waiting';
  return ticket.token ? 'sent' : 'unsent';
}

/** Never with a ticket's link, by which anyone could claim it. */
async function ticketsOf(db: Db, { id, email }: UserRow): Promise<PersonTicket[]> {
  const rows = await db
    .select()
    .from(tickets)
    .where(
      or(eq(tickets.holderId, id), eq(tickets.giverId, id), eq(tickets.emailKey, emailKey(email))),
    )
    .orderBy(desc(tickets.createdAt), tickets.position, tickets.id)
    .limit(PERSON_ROWS);
  return rows.map((ticket) => ({
    _id: ticket.id,
    title: spoken(titleOf(ticket)),
    state: stateOf(ticket, id),
    email: ticket.email,
    createdAt: ticket.createdAt.toISOString(),
  }));
}

function namesakesOf(db: Db, { id, email }: UserRow): Promise<UserRow[]> {
  const key = emailKey(email);
  return db
    .select()
    .from(users)
    .where(
      and(
        or(eq(users.emailKey, key), eq(users.guestKey, key)),
        ne(users.id, id),
        isNull(users.erasedAt),
      ),
    )
    .orderBy(users.emailKey, desc(users.createdAt))
    .limit(PERSON_ROWS);
}

export async function readFile(
  { db, now, checkout }: Desk,
  caller: Caller,
  id: string,
): Promise<PersonFile> {
  const user = await getUser(db, id);
  const { token, bnb, cents } = await balancesOf(db, id);
  return {
    person: toPerson(user),
    namesakes: (await namesakesOf(db, user)).map(toPerson),
    planEndsAt: (await subscriptionFields(db, id, now())).subscriptionDateEnd ?? null,
    balance: { token: String(token), bnb: String(bnb), cents: String(cents) },
    processor: checkout.till.cards?.kind ?? null,
    orders: await ordersOf(db, id),
    access: await accessOf(db, id, now()),
    tickets: await ticketsOf(db, user),
    devices: (await devicesOf(db, id, now(), caller.sessionId)).slice(0, PERSON_ROWS),
    mails: await mailsTo(db, user),
    history: (await readEntries(db, { personId: id, page: 1, limit: PERSON_ROWS })).data,
    may: powersOver(caller, user),
  };
}
