/** What a buyer does with the tickets that are not their own. */
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { GiftMailValues } from '@houselights/contracts/schemas/tickets';
import {
  claimPath,
  type Gift,
  type GiftPage,
  type TicketTerms,
} from '@houselights/contracts/tickets';
import { and, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { emailKey, lockUser } from '../../accounts/users';
import { refuse, type Paging } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import { offsetOf, type Db, type Tx } from '../../platform/platform';
import { randomToken } from '../../platform/secrets';
import { hand, requireUnclaimed } from './claims';
import type { Desk } from './desk';
import { updateTicket } from './holding';
import { tickets, type TicketRow } from './tables';
import { isOff, termsOf } from './terms';

/** The same address again within this time is a repeat of the request, not a wish for a second mail. */
const REPEAT_MS = 10 * 60_000;

const UNSENT = { token: null, email: null, emailKey: null, name: null, note: null, sentAt: null };

function stateOf({ withdrawnAt, holderId, token }: TicketRow, terms: TicketTerms): Gift['state'] {
  if (withdrawnAt) return 'refunded';
  if (holderId) return 'claimed';
  return isOff(terms) ? 'off' : token ? 'sent' : 'unsent';
}

export async function toGifts(db: Db, siteUrl: string, rows: TicketRow[]): Promise<Gift[]> {
  const describe = await termsOf(db, rows);
  return rows.map((ticket) => {
    const terms = describe(ticket);
    const state = stateOf(ticket, terms);
    return {
      ...terms,
      _id: ticket.id,
      state,
      link: state === 'sent' ? siteUrl + claimPath(String(ticket.token)) : null,
      email: ticket.email,
      changedAt: (ticket.claimedAt ?? ticket.sentAt ?? ticket.createdAt).toISOString(),
    };
  });
}

/** A condition on `tickets`: not the buyer's own. One that was refunded unsent concerns nobody. */
const isForOthers = sql`holder_id is distinct from giver_id and (withdrawn_at is null or token is not null)`;

/** Those of the orders that hold tickets for others. */
export async function ordersWithGifts(db: Db, orderIds: string[]): Promise<string[]> {
  const rows = await db
    .selectDistinct({ id: tickets.orderId })
    .from(tickets)
    .where(and(inArray(tickets.orderId, orderIds), isForOthers));
  return rows.map(({ id }) => String(id));
}

/** By order, newest first, so that a row stays where it is as it is sent. */
export async function pageOfGifts(
  db: Db,
  siteUrl: string,
  userId: string,
  paging: Paging,
): Promise<GiftPage> {
  const theirs = and(eq(tickets.giverId, userId), isForOthers);
  const rows = await db
    .select()
    .from(tickets)
    .where(theirs)
    .orderBy(desc(tickets.createdAt), tickets.orderId, tickets.position)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  return {
    data: await toGifts(db, siteUrl, rows),
    total: await db.$count(tickets, theirs),
    unsent: await db.$count(tickets, and(theirs, isNull(tickets.token), isNull(tickets.holderId))),
  };
}

/** Its giver is locked first, as for a claim. */
export async function lockGift(tx: Tx, userId: string, id: string): Promise<TicketRow> {
  await lockUser(tx, userId);
  const [ticket] = await tx
    .select()
    .from(tickets)
    .where(and(eq(tickets.id, id), eq(tickets.giverId, userId)))
    .for('update');
  if (!ticket) throw refuse.notFound(t('That gift was not found.'));
  return ticket;
}

const sentAlready = (): Error =>
  refuse.conflict(t('This has been sent already. Take it back first.'));

export async function mailGift(
  tx: Tx,
  { mailer, now }: Desk,
  was: TicketRow,
  { email, from, note }: GiftMailValues,
  language: string | null,
): Promise<TicketRow> {
  await requireUnclaimed(tx, was);
  if (was.token && was.emailKey !== emailKey(email)) throw sentAlready();
  if (was.sentAt && now().getTime() - was.sentAt.getTime() < REPEAT_MS) return was;
  const token = was.token ?? randomToken();
  await mailer.send(tx, { email, language }, () =>
    mails.giftSent({ title: spoken(titleOf(was)), token, from, note }),
  );
  const sent = { token, email, emailKey: emailKey(email), name: from, note: note || null };
  return updateTicket(tx, was, { ...sent, sentAt: now() });
}

/** Keeps the link that it has, unless that has gone to somebody by mail. */
export async function linkGift(tx: Tx, ticket: TicketRow, now: Date): Promise<TicketRow> {
  await requireUnclaimed(tx, ticket);
  if (ticket.email) throw sentAlready();
  return ticket.token ? ticket : updateTicket(tx, ticket, { token: randomToken(), sentAt: now });
}

export async function takeBack(tx: Tx, ticket: TicketRow): Promise<TicketRow> {
  await requireUnclaimed(tx, ticket);
  return updateTicket(tx, ticket, UNSENT);
}

/** Its buyer uses it after all. */
export async function keepGift(tx: Tx, ticket: TicketRow, now: Date): Promise<TicketRow> {
  if (ticket.holderId === ticket.giverId && !ticket.withdrawnAt) return ticket;
  await requireUnclaimed(tx, ticket);
  if (ticket.token) throw sentAlready();
  return hand(tx, ticket, String(ticket.giverId), now);
}
