import type { Signal } from '@houselights/contracts/live';
import { eq } from 'drizzle-orm';
import { findItem, items, programs, type ItemRecord } from '../../catalogue/items';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { events, type EventRow } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** Its state or its start has changed, or its picture has come or gone. */
    showChanged: { programId: string };
  }
}

export type Show = ItemRecord & { program: NonNullable<ItemRecord['program']>; event: EventRow };

/** After this long without a segment, a connection that never said goodbye counts as gone. */
const SILENT_MS = 15_000;

const UNTOUCHED = {
  isInstant: false,
  ticketLimit: null,
  rehearsing: false,
  keyVersion: 0,
  broadcastId: null,
  heardAt: null,
  signal: null,
  problem: null,
};

export async function findShow(db: Db, id: string): Promise<Show | undefined> {
  const item = await findItem(db, id);
  if (!item?.program) return undefined;
  const [event = { ...UNTOUCHED, programId: id }] = await db
    .select()
    .from(events)
    .where(eq(events.programId, id));
  return { ...item, program: item.program, event };
}

/** Every change to a show starts here, so that they happen one after another. */
export async function lockShow(tx: Tx, id: string): Promise<Show> {
  await tx.select({ id: items.id }).from(items).where(eq(items.id, id)).for('no key update');
  const show = await findShow(tx, id);
  if (!show) throw refuse.notFound('That event');
  return show;
}

/** Holds up sales, and gives the show as they left it. */
export async function lockTickets(tx: Tx, show: Show): Promise<Show> {
  const [program = show.program] = await tx
    .select()
    .from(programs)
    .where(eq(programs.itemId, show.id))
    .for('no key update');
  return { ...show, program };
}

export async function checkHost(db: Db, caller: Caller, id: string): Promise<void> {
  if (!manages(caller, await findVisibleItem(db, caller, id, ['program'])))
    throw refuse.forbidden('Only its host can do this to an event.');
}

export const isOpen = ({ program }: Show): boolean =>
  program.state === 'upcoming' || program.state === 'live';

export function checkOpen(show: Show): void {
  if (!isOpen(show))
    throw refuse.conflict(
      show.program.state === 'cancelled' ? 'This event was cancelled.' : 'This event is over.',
    );
}

export function signalOf({ event: { signal, heardAt } }: Show, now: Date): Signal | null {
  return heardAt && now.getTime() - heardAt.getTime() < SILENT_MS ? signal : null;
}

export async function updateEvent(
  tx: Tx,
  programId: string,
  changes: Partial<EventRow>,
): Promise<void> {
  await tx
    .insert(events)
    .values({ ...changes, programId })
    .onConflictDoUpdate({ target: events.programId, set: changes });
}

/** Tells the show's room, in every process, and the cached pages. */
export async function announce(tx: Tx, platform: Platform, programId: string): Promise<void> {
  await platform.fanout.publish(tx, 'showChanged', { programId });
  await platform.events.emit(tx, 'publicContentChanged', undefined);
}
