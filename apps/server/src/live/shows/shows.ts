import { t } from '@houselights/contracts/i18n';
import type { Signal } from '@houselights/contracts/live';
import { eq } from 'drizzle-orm';
import { findItem, items, shows, type ItemRecord, type ShowRow } from '../../catalogue/items';
import { findVisibleItem, manages, mayTakeStage } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { hostings, type HostingRow } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** Its state or its start has changed, or its picture has come or gone. */
    showChanged: { showId: string };
  }
}

export type Show = Omit<ItemRecord, 'show'> & ShowRow & { hosting: HostingRow };

/** After this long without a segment, a connection that never said goodbye counts as gone. */
const SILENT_MS = 15_000;

const UNTOUCHED = {
  isInstant: false,
  ticketLimit: null,
  rehearsing: false,
  soundCheck: false,
  goAheadUntil: null,
  awaitedUntil: null,
  nudgedFor: null,
  claimedAt: null,
  keyVersion: 0,
  keySeenBy: [],
  broadcastId: null,
  heardAt: null,
  signal: null,
  approvalNote: '',
  problem: null,
  problemPhrase: null,
};

export async function findShow(db: Db, id: string): Promise<Show | undefined> {
  const item = await findItem(db, id);
  if (!item?.show) return undefined;
  const [hosting = { ...UNTOUCHED, showId: id }] = await db
    .select()
    .from(hostings)
    .where(eq(hostings.showId, id));
  const { show, ...rest } = item;
  return { ...rest, ...show, hosting };
}

/** Every change to a show starts here, so that they happen one after another. */
export async function lockShow(tx: Tx, id: string): Promise<Show> {
  await tx.select({ id: items.id }).from(items).where(eq(items.id, id)).for('no key update');
  const show = await findShow(tx, id);
  if (!show) throw refuse.notFound(t('That event was not found.'));
  return show;
}

/** Holds up sales, and gives the show as they left it. */
export async function lockTickets(tx: Tx, show: Show): Promise<Show> {
  const [locked] = await tx
    .select()
    .from(shows)
    .where(eq(shows.itemId, show.id))
    .for('no key update');
  return { ...show, ...locked };
}

export async function checkHost(db: Db, caller: Caller, id: string): Promise<void> {
  if (!manages(caller, await findVisibleItem(db, caller, id, ['program'])))
    throw refuse.forbidden(t('Only its host can do this to an event.'));
}

/** For what is done on the stage, which the line-up may do too. */
export async function checkStage(db: Db, caller: Caller, id: string): Promise<void> {
  if (!(await mayTakeStage(db, caller, await findVisibleItem(db, caller, id, ['program']))))
    throw refuse.forbidden(t('Only its host can do this to an event.'));
}

export const isOpen = ({ state }: Show): boolean => state === 'upcoming' || state === 'live';

export const isTakenDown = ({ status, approval }: Show): boolean => status === 'draft' && !approval;

export function checkOpen(show: Show): void {
  if (isTakenDown(show)) throw refuse.conflict(t('This event has been taken down.'));
  if (!isOpen(show))
    throw refuse.conflict(
      show.state === 'cancelled' ? t('This event was cancelled.') : t('This event is over.'),
    );
}

export function signalOf(
  { hosting: { signal, heardAt } }: Pick<Show, 'hosting'>,
  now: Date,
): Signal | null {
  return heardAt && now.getTime() - heardAt.getTime() < SILENT_MS ? signal : null;
}

export async function updateHosting(
  tx: Tx,
  showId: string,
  changes: Partial<HostingRow>,
): Promise<void> {
  await tx
    .insert(hostings)
    .values({ ...changes, showId })
    .onConflictDoUpdate({ target: hostings.showId, set: changes });
}

/** Tells the show's room, in every process, and the cached pages. */
export async function announce(tx: Tx, platform: Platform, showId: string): Promise<void> {
  await platform.fanout.publish(tx, 'showChanged', { showId });
  await platform.events.emit(tx, 'publicContentChanged', undefined);
}
