/**
 * Finds news by comparing the catalogue with what has been announced. So it does not matter by
 * which road an item became public, and nothing is found twice.
 */
import type { NotificationKind } from '@houselights/contracts/notifications';
import { and, desc, eq, gt, lt, not, or, sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Platform, type Tx } from '../../platform/platform';
import { startDelivery, toldBefore } from './deliver';
import { hasSomethingToShow, isPublic, itsStars } from './shown';
import { announcedItems, announcements, notifications } from './tables';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** What is first listed later than this after it was published is not news. */
const FRESH_MS = 7 * DAY_MS;
/** Mail and push about something published wait this long for more, so that they can name it all. */
const QUIET_MS = 3 * MINUTE_MS;
/** Once they have gone, what follows within this still joins the same announcement. */
const JOIN_MS = 60 * MINUTE_MS;
const LONGEST_OPEN_MS = DAY_MS;
const KEPT_MS = 90 * DAY_MS;

type Needs = Pick<Platform, 'jobs' | 'now'>;

export interface Found {
  kind: NotificationKind;
  starId: string;
  /** The star is on their line-ups, and is not their own. */
  guest: boolean;
  itemIds: string[];
}

const before = (now: Date, ms: number): Date => new Date(now.getTime() - ms);

/** A show whose time has come, as an instant live's has, is announced only by going live. */
export function findNews(tx: Tx, now: Date): Promise<Found[]> {
  const unannounced = (kind: NotificationKind): SQL => sql`${isPublic} and not exists (
    select from announced_items told where told.item_id = items.id and told.kind = ${kind}
      and told.guest_id is not distinct from case when stars.guest then stars.id end)`;
  const showsThat = (kind: NotificationKind, are: SQL): SQL => sql`
    select ${kind}::text as kind, stars.id as "starId", stars.guest, array[items.id::text] as "itemIds"
    from programs join items on items.id = programs.item_id cross join lateral ${itsStars}
    where ${are} and ${unannounced(kind)}`;
  return rowsOf(
    tx,
    sql`${showsThat('announced', sql`programs.state = 'upcoming' and programs.starts_at > ${now}`)}
      union all ${showsThat('live', sql`programs.state = 'live'`)}
      union all select 'published', stars.id, stars.guest, array_agg(items.id::text)
      from items cross join lateral ${itsStars}
      where items.kind in ('video', 'post', 'blog', 'channel', 'clothes')
        and items.published_at > ${before(now, FRESH_MS)} and ${unannounced('published')}
      group by stars.id, stars.guest
      order by guest`,
  );
}

async function joinOpen(tx: Tx, starId: string, now: Date): Promise<string | undefined> {
  const [open] = await tx
    .select({ id: announcements.id })
    .from(announcements)
    .where(
      and(
        eq(announcements.starId, starId),
        eq(announcements.kind, 'published'),
        or(not(announcements.sent), gt(announcements.lastAt, before(now, JOIN_MS))),
        gt(announcements.createdAt, before(now, LONGEST_OPEN_MS)),
        hasSomethingToShow,
      ),
    )
    .orderBy(desc(announcements.lastAt))
    .limit(1);
  if (!open) return undefined;
  await tx.update(announcements).set({ lastAt: now }).where(eq(announcements.id, open.id));
  await tx
    .update(notifications)
    .set({ read: false })
    .where(and(eq(notifications.announcementId, open.id), notifications.read));
  return open.id;
}

/** Records it as told. With no announcement, nobody hears of it. */
export async function markAnnounced(
  tx: Tx,
  { kind, starId, guest, itemIds }: Found,
  announcementId: string | null,
): Promise<void> {
  await tx.insert(announcedItems).select(
    sql`select id::uuid, ${kind}, ${announcementId}::uuid, ${guest ? starId : null}::uuid
        from jsonb_array_elements_text(${JSON.stringify(itemIds)}::text::jsonb) id`,
  );
}

async function announce(tx: Tx, needs: Needs, found: Found): Promise<void> {
  const { kind, starId } = found;
  const now = needs.now();
  const joined = kind === 'published' && (await joinOpen(tx, starId, now));
  if (joined) {
    // Those who were passed over, as they had heard all of it from another star, may now have news.
    const passedOver = (await toldBefore(tx, joined)).length > 0;
    await markAnnounced(tx, found, joined);
    if (passedOver) await startDelivery(tx, needs, { id: joined, kind }, 'site');
    return;
  }
  const id = crypto.randomUUID();
  await tx.insert(announcements).values({ id, kind, starId, createdAt: now, lastAt: now });
  await markAnnounced(tx, found, id);
  await startDelivery(tx, needs, { id, kind }, 'site');
}

const stillImporting = sql`exists (select from pending_publications pending
  join items on items.id = pending.item_id
  join videos on videos.item_id = items.id join assets on assets.id = videos.asset_id
  where items.star_id = announcements.star_id and assets.status <> 'failed')`;

export async function announceNews(tx: Tx, needs: Needs): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('announcements'))`);
  const now = needs.now();
  for (const found of await findNews(tx, now)) await announce(tx, needs, found);

  const ripe = or(
    not(eq(announcements.kind, 'published')),
    and(lt(announcements.lastAt, before(now, QUIET_MS)), not(stillImporting)),
    lt(announcements.createdAt, before(now, LONGEST_OPEN_MS)),
  );
  const due = await tx
    .update(announcements)
    .set({ sent: true })
    .where(and(not(announcements.sent), ripe))
    .returning();
  for (const announcement of due)
    for (const way of ['push', 'mail'] as const) await startDelivery(tx, needs, announcement, way);
}

export async function forgetOldNews(tx: Tx, now: Date): Promise<void> {
  await tx.delete(announcements).where(lt(announcements.lastAt, before(now, KEPT_MS)));
}
