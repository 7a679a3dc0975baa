/** A show's guest list. The caller checks who may. */
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import {
  claimPath,
  MAX_GUESTS,
  type GuestList,
  type Invitee,
} from '@houselights/contracts/tickets';
import { and, arrayContains, desc, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { emailKey } from '../../accounts/users';
import { revokeByTicket } from '../../catalogue/entitlements';
import type { ItemRecord } from '../../catalogue/items';
import { refuse, takeTurns, type Paging } from '../../platform/http';
import { containing, offsetOf, type Db, type Tx } from '../../platform/platform';
import { randomToken } from '../../platform/secrets';
import { tell, type Desk } from './desk';
import { updateTicket } from './holding';
import { tickets } from './tables';

type Show = Pick<ItemRecord, 'id' | 'title'>;

const everInvited = (showId: string): SQL | undefined =>
  and(eq(tickets.source, 'guestList'), arrayContains(tickets.itemIds, [showId]));
const onList = (showId: string): SQL | undefined =>
  and(everInvited(showId), isNull(tickets.withdrawnAt));

export async function pageOfGuests(
  db: Db,
  siteUrl: string,
  showId: string,
  query: Paging & { search: string },
): Promise<Omit<GuestList, 'title' | 'closed'>> {
  const where = and(onList(showId), containing(query.search, tickets.name, tickets.email));
  const rows = await db
    .select()
    .from(tickets)
    .where(where)
    .orderBy(desc(tickets.createdAt), tickets.position, tickets.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  return {
    data: rows.map(({ id, name, email, token, claimedAt }) => ({
      _id: id,
      name: name ?? '',
      email: email ?? '',
      link: claimedAt ? null : siteUrl + claimPath(String(token)),
      claimedAt: claimedAt?.toISOString() ?? null,
    })),
    total: await db.$count(tickets, where),
    invited: await db.$count(tickets, onList(showId)),
    claimed: await db.$count(tickets, and(onList(showId), isNotNull(tickets.holderId))),
  };
}

/** Each address once, whatever its letter case, and none that is on the list. Refuses more than there is room for. */
export async function newGuests(
  db: Db,
  showId: string,
  invitees: Invitee[],
): Promise<{ guests: Invitee[]; listed: number }> {
  const rows = await db
    .select({ key: tickets.emailKey, withdrawnAt: tickets.withdrawnAt })
    .from(tickets)
    .where(everInvited(showId));
  const known = new Set(rows.filter(({ withdrawnAt }) => !withdrawnAt).map(({ key }) => key));
  const byKey = new Map<string, Invitee>();
  for (const one of invitees) {
    const first = byKey.get(emailKey(one.email)) ?? one;
    byKey.set(emailKey(one.email), { email: first.email, name: first.name || one.name });
  }
  const guests = [...byKey].flatMap(([key, guest]) => (known.has(key) ? [] : [guest]));
  if (rows.length + guests.length > MAX_GUESTS) {
    throw refuse.conflict(
      t(
        'A show can send {most, number} invitations, and has {left, number} left. This list needs {count, number}.',
        {
          most: MAX_GUESTS,
          left: MAX_GUESTS - rows.length,
          count: guests.length,
        },
      ),
    );
  }
  return { guests, listed: byKey.size - guests.length };
}

/** Mails each new guest a link, and gives how many that were. Safe to repeat. */
export async function invite(
  tx: Tx,
  { mailer, now }: Desk,
  { id, title }: Show,
  invitees: Invitee[],
  language: string | null,
): Promise<number> {
  await takeTurns(tx, `guests:${id}`);
  const at = now();
  const lines = (await newGuests(tx, id, invitees)).guests.map((guest, position) => ({
    ...guest,
    source: 'guestList' as const,
    position,
    title,
    itemIds: [id],
    token: randomToken(),
    emailKey: emailKey(guest.email),
    sentAt: at,
    createdAt: at,
  }));
  if (lines.length > 0) await tx.insert(tickets).values(lines);
  for (const { email, name, token } of lines) {
    await mailer.send(tx, { email, language }, () => ({
      ...mails.guestInvited({ title, name, token }),
      urgency: 'bulk',
    }));
  }
  return lines.length;
}

/** Safe to repeat. Only a guest who had claimed is told: for the others the link says so. */
export async function revokeGuest(tx: Tx, desk: Desk, show: Show, id: string): Promise<void> {
  const [ticket] = await tx
    .select()
    .from(tickets)
    .where(and(everInvited(show.id), eq(tickets.id, id)))
    .for('update');
  if (!ticket) throw refuse.notFound(t('That guest was not found.'));
  if (ticket.withdrawnAt) return;
  await updateTicket(tx, ticket, {
    withdrawnAt: desk.now(),
    name: null,
    email: null,
    emailKey: null,
  });
  await revokeByTicket(tx, [id]);
  await tell(tx, desk, ticket.holderId, () => mails.guestRevoked({ title: show.title }));
}
