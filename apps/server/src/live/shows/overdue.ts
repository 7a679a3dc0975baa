import { and, eq, inArray, isNull, lte, or } from 'drizzle-orm';
import { isSuspended } from '../../accounts/users';
import { items, shows } from '../../catalogue/items';
import type { Db, Tx } from '../../platform/platform';
import { findTake, MAX_SHOW_S } from '../takes';
import { phaseOf, type Move } from './life';
import { moveShow, tell, type Venue } from './lifecycle';
import { isOpen, isTakenDown, lockShow, updateHosting, type Show } from './shows';

const ABANDONED_AFTER_S = 30 * 60;
const NO_SHOW_AFTER_S = 24 * 3600;

/** The move that time alone has made due. */
async function dueMove(db: Db, show: Show, now: Date): Promise<Move | null> {
  const { heardAt, awaitedUntil, isInstant } = show.hosting;
  const agoS = (...instants: (Date | null)[]): number =>
    (now.getTime() - Math.max(...instants.map(Number))) / 1000;
  if (!isOpen(show)) return null;
  // A show that was taken down, or lost its host, under the first release was left open.
  if (isTakenDown(show)) return 'takeDown';
  const hostless = await isSuspended(db, show.ownerId);
  const silent = agoS(heardAt, awaitedUntil, show.startsAt) > ABANDONED_AFTER_S;
  if (show.state === 'upcoming') {
    if (hostless && show.startsAt <= now) return 'cancel';
    return silent && (isInstant || agoS(show.startsAt) > NO_SHOW_AFTER_S) ? 'end' : null;
  }
  const take = await findTake(db, show.id);
  if (take?.kind !== 'show') return null;
  if (hostless) return 'suspendHost';
  return silent || agoS(take.startedAt) > MAX_SHOW_S ? 'end' : null;
}

/** A host who streams from an encoder may never look at the stage, and believe that they are on air. */
async function nudgeHost(tx: Tx, venue: Venue, show: Show): Promise<void> {
  const { startsAt, hosting } = show;
  const due =
    phaseOf(show, venue.now()) === 'rehearsing' && !hosting.isInstant && startsAt <= venue.now();
  if (!due || show.approval || Number(hosting.nudgedFor) === startsAt.getTime()) return;
  await updateHosting(tx, show.id, { nudgedFor: startsAt });
  await tell(tx, venue, show, 'stillRehearsing');
}

/** Ends the shows that their hosts have left, and those that never began. */
export async function closeOverdueShows(venue: Venue): Promise<void> {
  const { db, now, log } = venue;
  const candidates = await db
    .select({ id: shows.itemId })
    .from(shows)
    .innerJoin(items, eq(items.id, shows.itemId))
    .where(
      and(
        inArray(shows.state, ['upcoming', 'live']),
        or(lte(shows.startsAt, now()), and(eq(items.status, 'draft'), isNull(shows.approval))),
      ),
    );
  for (const { id } of candidates) {
    await db
      .transaction(async (tx) => {
        const show = await lockShow(tx, id);
        const move = await dueMove(tx, show, now());
        await (move ? moveShow(tx, venue, show, move) : nudgeHost(tx, venue, show));
      })
      .catch((err: unknown) =>
        log.error({ err, showId: id }, 'An overdue show could not be closed'),
      );
  }
}
