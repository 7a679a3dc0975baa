import { NOTIFICATION_KINDS } from '@houselights/contracts/notifications';
import type {
  NotificationChoice,
  NotificationChoices,
  NotificationEntry,
  NotificationKind,
} from '@houselights/contracts/notifications';
import { and, count, desc, eq, inArray, lte, not, type SQL } from 'drizzle-orm';
import { users } from '../../accounts/users';
import type { Paging } from '../../platform/http';
import { offsetOf, type Db, type Tx } from '../../platform/platform';
import { hasSomethingToShow, newsOf } from './shown';
import { announcements, mutedNotifications, notifications, pushDevices } from './tables';

const ofItsAnnouncement = eq(announcements.id, notifications.announcementId);
const shownTo = (userId: string): SQL | undefined =>
  and(eq(notifications.userId, userId), hasSomethingToShow);

export async function listNotifications(
  db: Db,
  userId: string,
  paging: Paging,
): Promise<NotificationEntry[]> {
  const rows = await db
    .select({ _id: announcements.id, at: announcements.lastAt, read: notifications.read })
    .from(notifications)
    .innerJoin(announcements, ofItsAnnouncement)
    .where(shownTo(userId))
    .orderBy(desc(announcements.lastAt), desc(announcements.position))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const all = await newsOf(
    db,
    rows.map(({ _id }) => _id),
  );
  return rows.flatMap(({ _id, at, read }) => {
    const news = all.get(_id);
    return news ? { _id, ...news, itemId: news.item._id, read, at: at.toISOString() } : [];
  });
}

export async function countNotifications(
  db: Db,
  userId: string,
  which: 'all' | 'unread',
): Promise<number> {
  const [row] = await db
    .select({ count: count() })
    .from(notifications)
    .innerJoin(announcements, ofItsAnnouncement)
    .where(and(shownTo(userId), which === 'unread' ? not(notifications.read) : undefined));
  return row?.count ?? 0;
}

export async function markRead(tx: Tx, userId: string, upTo: Date): Promise<void> {
  const seen = tx
    .select({ id: announcements.id })
    .from(announcements)
    .where(lte(announcements.lastAt, upTo));
  await tx
    .update(notifications)
    .set({ read: true })
    .where(
      and(
        eq(notifications.userId, userId),
        not(notifications.read),
        inArray(notifications.announcementId, seen),
      ),
    );
}

export async function choicesOf(db: Db, userId: string): Promise<NotificationChoices> {
  const muted = await db
    .select()
    .from(mutedNotifications)
    .where(eq(mutedNotifications.userId, userId));
  const waysOf = (wanted: NotificationKind): NotificationChoices[NotificationKind] => {
    const off = muted.filter(({ kind }) => kind === wanted).map(({ way }) => way);
    return {
      site: !off.includes('site'),
      mail: !off.includes('mail'),
      push: !off.includes('push'),
    };
  };
  return { announced: waysOf('announced'), live: waysOf('live'), published: waysOf('published') };
}

export async function choose(
  tx: Tx,
  userId: string,
  { kind, way, on }: NotificationChoice,
): Promise<void> {
  const muted = mutedNotifications;
  if (on)
    await tx
      .delete(muted)
      .where(and(eq(muted.userId, userId), eq(muted.kind, kind), eq(muted.way, way)));
  else await tx.insert(muted).values({ userId, kind, way }).onConflictDoNothing();
}

/** The link may be older than the account's erasure. */
export async function stopMail(tx: Tx, userId: string): Promise<void> {
  const [user] = await tx.select().from(users).where(eq(users.id, userId));
  if (!user || user.erasedAt) return;
  for (const kind of NOTIFICATION_KINDS) await choose(tx, userId, { kind, way: 'mail', on: false });
}

export async function forgetNotifications(tx: Tx, userId: string): Promise<void> {
  for (const table of [notifications, mutedNotifications, pushDevices])
    await tx.delete(table).where(eq(table.userId, userId));
}
