import { and, eq, inArray, lt, or, sql } from 'drizzle-orm';
import { shows, updateItem } from '../../catalogue/items';
import { holdersOf } from '../../catalogue/entitlements';
import { refuse } from '../../platform/http';
import { discardTake, endTake, findTake, hasFootage, MAX_SHOW_S, takes } from '../takes';
import type { Db, Platform, Tx } from '../../platform/platform';
import {
  announce,
  checkOpen,
  isOpen,
  lockShow,
  lockTickets,
  updateHosting,
  type Show,
} from './shows';
import { hostings } from './tables';

declare module '../../platform/platform/events' {
  interface Events {
    /** The show took place, so its ticket income is earned. */
    showEnded: { showId: string };
    /** It will not take place. `holderIds` are those who had tickets, which are now owed back. */
    showCancelled: { showId: string; holderIds: string[] };
  }
}

const ABANDONED_AFTER_S = 30 * 60;
const NO_SHOW_AFTER_S = 24 * 3600;

const OFF_AIR = { broadcastId: null, signal: null, rehearsing: false };

export async function cancelShow(tx: Tx, platform: Platform, show: Show): Promise<void> {
  if (show.state === 'cancelled') return;
  checkOpen(show);
  await lockTickets(tx, show);
  const holderIds = await holdersOf(tx, show.id);
  await discardTake(tx, platform, show.id);
  await updateHosting(tx, show.id, OFF_AIR);
  await updateItem(tx, show.id, { featuredRank: null, show: { state: 'cancelled' } });
  await platform.events.emit(tx, 'showCancelled', { showId: show.id, holderIds });
  await announce(tx, platform, show.id);
}

/** Ending a show twice does no harm. One that was never on air owes its tickets back. */
export async function endShow(tx: Tx, platform: Platform, show: Show): Promise<void> {
  if (!isOpen(show)) return;
  await lockTickets(tx, show);
  const take = await findTake(tx, show.id);
  const recorded = take?.kind === 'show' && (await hasFootage(tx, take));
  if (!recorded && (await holdersOf(tx, show.id)).length > 0) return cancelShow(tx, platform, show);
  await (recorded ? endTake(tx, platform, take) : discardTake(tx, platform, show.id));
  await updateHosting(tx, show.id, OFF_AIR);
  await updateItem(
    tx,
    show.id,
    recorded ? { show: { state: 'replay' } } : { listed: false, show: { state: 'ended' } },
  );
  await platform.events.emit(tx, 'showEnded', { showId: show.id });
  await announce(tx, platform, show.id);
}

/** An encoder that is connected stays so, and its next segment begins a new take. */
export async function setRehearsing(
  tx: Tx,
  platform: Platform,
  show: Show,
  rehearsing: boolean,
): Promise<void> {
  if (show.hosting.rehearsing === rehearsing) return;
  if (show.state !== 'upcoming')
    throw refuse.conflict('A show can be rehearsed only before it begins.');
  await discardTake(tx, platform, show.id);
  await updateHosting(tx, show.id, { rehearsing });
}

async function overdueShows(db: Db, now: Date, id?: string): Promise<string[]> {
  const ago = (seconds: number): Date => new Date(now.getTime() - seconds * 1000);
  const silent = sql`coalesce(${hostings.heardAt}, ${shows.startsAt}) < ${ago(ABANDONED_AFTER_S).toISOString()}`;
  const live = eq(shows.state, 'live');
  const found = await db
    .select({ id: shows.itemId })
    .from(shows)
    .leftJoin(hostings, eq(hostings.showId, shows.itemId))
    .leftJoin(takes, eq(takes.showId, shows.itemId))
    .where(
      and(
        id ? eq(shows.itemId, id) : undefined,
        inArray(shows.state, ['upcoming', 'live']),
        or(
          and(live, eq(takes.kind, 'show'), or(silent, lt(takes.startedAt, ago(MAX_SHOW_S)))),
          and(
            sql`not ${live}`,
            silent,
            or(hostings.isInstant, lt(shows.startsAt, ago(NO_SHOW_AFTER_S))),
          ),
        ),
      ),
    );
  return found.map((show) => show.id);
}

/** Ends the shows that their hosts have left, and those that never began. */
export async function closeOverdueShows(platform: Platform): Promise<void> {
  const { db, now, log } = platform;
  for (const id of await overdueShows(db, now())) {
    await db
      .transaction(async (tx) => {
        const show = await lockShow(tx, id);
        if ((await overdueShows(tx, now(), id)).length > 0) await endShow(tx, platform, show);
      })
      .catch((err: unknown) =>
        log.error({ err, showId: id }, 'An overdue show could not be closed'),
      );
  }
}
