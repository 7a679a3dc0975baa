import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { Claim, TicketTerms } from '@houselights/contracts/tickets';
import { eq } from 'drizzle-orm';
import { isGuest, lockUser } from '../../accounts/users';
import { addsNothing } from '../../catalogue/entitlements';
import { spoken, titleOf } from '../../platform/languages';
import { refuse, type Refused } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { tell, type Desk } from './desk';
import { addTerm, admit, updateTicket } from './holding';
import { tickets, type TicketRow } from './tables';
import { isOff, termsOf } from './terms';

const deadLink = (): Refused =>
  refuse.notFound(t('This link does not work. It may be incomplete, or have been taken back.'));

function stateOf(ticket: TicketRow, terms: TicketTerms, userId: string | null): Claim['state'] {
  if (isOff(terms)) return 'off';
  if (ticket.withdrawnAt) return 'withdrawn';
  if (!ticket.holderId) return 'open';
  return userId && [ticket.holderId, ticket.sharedWithId].includes(userId) ? 'yours' : 'claimed';
}

async function toClaim(db: Db, ticket: TicketRow, userId: string | null): Promise<Claim> {
  const terms = (await termsOf(db, [ticket]))(ticket);
  const state = stateOf(ticket, terms, userId);
  const isGift = ticket.source === 'order';
  return {
    ...terms,
    state,
    source: isGift ? 'gift' : 'guestList',
    from: isGift ? ticket.name : null,
    note: ticket.note,
    email: state === 'open' ? ticket.email : null,
  };
}

/** Changes nothing, since a mail scanner opens the link first. */
export async function readClaim(db: Db, token: string, userId: string | null): Promise<Claim> {
  const [ticket] = await db.select().from(tickets).where(eq(tickets.token, token));
  if (!ticket) throw deadLink();
  return toClaim(db, ticket, userId);
}

/** Refuses a locked ticket that nobody can be given any more. */
export async function requireUnclaimed(tx: Tx, ticket: TicketRow): Promise<void> {
  const { state } = await toClaim(tx, ticket, null);
  if (state === 'off') throw refuse.conflict(t('What this ticket was for has been called off.'));
  if (state === 'claimed') throw refuse.conflict(t('This has been claimed already.'));
  if (state !== 'withdrawn') return;
  throw refuse.conflict(
    ticket.orderId ? t('This gift has been refunded.') : t('This invitation has been revoked.'),
  );
}

/** Makes a locked ticket the locked user's. */
export async function hand(tx: Tx, was: TicketRow, userId: string, now: Date): Promise<TicketRow> {
  await requireUnclaimed(tx, was);
  if (!was.period && (await addsNothing(tx, userId, was.itemIds, was.accessHours, now))) {
    throw refuse.because(
      'alreadyOwned',
      t('You already have this, so the ticket is left for somebody else.'),
    );
  }
  const ticket = await updateTicket(tx, was, { holderId: userId, claimedAt: now });
  await admit(tx, ticket, now);
  await addTerm(tx, ticket, now);
  return ticket;
}

export const confirmClaim = (tx: Tx, desk: Desk, ticket: TicketRow): Promise<void> =>
  tell(tx, desk, ticket.holderId, () => mails.ticketClaimed({ title: spoken(titleOf(ticket)) }));

/** Safe to repeat for the one who got it. */
export async function claim(tx: Tx, desk: Desk, token: string, userId: string): Promise<Claim> {
  const user = await lockUser(tx, userId);
  const [found] = await tx.select().from(tickets).where(eq(tickets.token, token)).for('update');
  if (!found) throw deadLink();
  const before = await toClaim(tx, found, userId);
  if (before.state === 'yours') return before;
  const ticket = await hand(tx, found, userId, desk.now());
  if (isGuest(user)) await confirmClaim(tx, desk, ticket);
  return { ...before, state: 'yours', email: null };
}
