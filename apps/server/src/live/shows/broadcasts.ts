import { phrase, say, t, type Phrase } from '@houselights/contracts/i18n';
import type { Signal } from '@houselights/contracts/live';
import { and, eq, gt, isNotNull, or, sql } from 'drizzle-orm';
import { shows } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import {
  discardTake,
  FEWEST_SEGMENTS,
  findTake,
  listSlice,
  openTake,
  storeSlice,
  type Place,
  type Slice,
} from '../takes';
import type { Platform, Tx } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';
import type { MediaStorage } from '../../platform/storage';
import { isSuspended } from '../../accounts/users';
import { withProblem } from '../../platform/languages';
import { phaseOf } from './life';
import { greetPicture, moveShow, type Venue } from './lifecycle';
import { checkOpen, lockShow, signalOf, updateHosting, type Show } from './shows';
import { hostings } from './tables';

/** One connection's right to put pictures on a show. */
export interface Broadcast {
  showId: string;
  /** Throws a 409 once the show is over, or another connection has taken over. */
  add(slice: Slice, signal: Signal): Promise<void>;
  /** `problem` is shown to the host. */
  release(problem?: Phrase): Promise<void>;
}

const STREAM_KEY = /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_[\w-]+$/;
const WRONG_KEY = phrase('The stream key is wrong.');

/** It starts with the event's id, and the rest proves that this site made it. */
export function streamKeyOf({ key }: Pick<Platform, 'key'>, { id, hosting }: Show): string {
  return `${id}_${digest(key('stream keys'), `${id}/${hosting.keyVersion}`).slice(0, 32)}`;
}

/** Also drops whoever is broadcasting, as they may be why the key is reset. */
export async function resetStreamKey(tx: Tx, { id, hosting }: Show): Promise<void> {
  const encoder = hosting.signal?.via !== 'browser' && { broadcastId: null, signal: null };
  await updateHosting(tx, id, { keyVersion: hosting.keyVersion + 1, keySeenBy: [], ...encoder });
}

/** A stream key needs no session, so ending the host's sessions would not stop it. */
async function checkNotSuspended(tx: Tx, { ownerId }: Show): Promise<void> {
  if (await isSuspended(tx, ownerId)) throw refuse.conflict(t('The host’s account is suspended.'));
}

/** A show on air keeps its place for this long without a picture, so that it can reconnect. */
const PLACE_KEPT_MS = 2 * 60_000;

async function hasRoom(tx: Tx, { maxBroadcasts, now }: Venue, { id }: Show): Promise<boolean> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('broadcasts'))`);
  const since = new Date(now().getTime() - PLACE_KEPT_MS);
  const placed = await tx
    .select({ id: hostings.showId })
    .from(hostings)
    .innerJoin(shows, eq(shows.itemId, hostings.showId))
    .where(
      and(
        or(isNotNull(hostings.broadcastId), eq(shows.state, 'live')),
        or(gt(hostings.heardAt, since), gt(hostings.claimedAt, since)),
      ),
    );
  return placed.length < maxBroadcasts || placed.some((one) => one.id === id);
}

/** The newest connection wins, so an encoder that returns never waits for its dead connection to time out. */
export async function claimBroadcast(
  venue: Venue,
  storage: MediaStorage,
  by: { showId: string } | { streamKey: string },
): Promise<Broadcast> {
  const { db, fanout, now } = venue;
  const showId = 'showId' in by ? by.showId : STREAM_KEY.exec(by.streamKey)?.[1];
  if (!showId) throw refuse.forbidden(say(WRONG_KEY));
  const broadcastId = crypto.randomUUID();
  const full = phrase(
    'This site is carrying as many broadcasts as it can ({most} at once). Try again when one has ended.',
    { most: venue.maxBroadcasts },
  );

  const admitted = await db.transaction(async (tx) => {
    const show = await lockShow(tx, showId);
    if ('streamKey' in by && !sameSignature(by.streamKey, streamKeyOf(venue, show)))
      throw refuse.forbidden(say(WRONG_KEY));
    await checkNotSuspended(tx, show);
    checkOpen(show);
    if ((await findTake(tx, showId))?.kind === 'loop')
      throw refuse.conflict(t('This show plays by itself, on a loop.'));
    const room = await hasRoom(tx, venue, show);
    // An encoder shows no reason, so the stage does.
    await updateHosting(
      tx,
      showId,
      room ? { broadcastId, claimedAt: now(), ...withProblem(null) } : withProblem(full),
    );
    return room;
  });
  if (!admitted) throw refuse.because('tooManyBroadcasts', full);

  const whileOurs = <T>(work: (tx: Tx, show: Show) => Promise<T>): Promise<T> =>
    db.transaction(async (tx) => {
      const show = await lockShow(tx, showId);
      checkOpen(show);
      await checkNotSuspended(tx, show);
      if (show.hosting.broadcastId !== broadcastId)
        throw refuse.conflict(t('Another broadcast has taken over.'));
      return work(tx, show);
    });

  const beginPart = (): Promise<Place> =>
    whileOurs(async (tx, show) => {
      const kind = (await greetPicture(tx, venue, show)) ? 'rehearsal' : 'show';
      const take = await openTake(tx, showId, kind, now());
      return { takeId: take.id, partId: crypto.randomUUID(), file: 0 };
    });

  let next: Place | undefined;
  return {
    showId,
    async add(slice, signal) {
      const place = next && !slice.opensPart ? next : await beginPart();
      await storeSlice(storage, place, slice);
      next = await whileOurs(async (tx, show) => {
        // A rehearsal has just begun or ended. This slice was shot before that, so it is dropped.
        const take = await findTake(tx, showId);
        if (take?.id !== place.takeId) return undefined;
        await listSlice(tx, venue, place, slice);
        await updateHosting(tx, showId, { signal, heardAt: now() });
        if (take.kind === 'show' && show.state === 'upcoming') {
          await moveShow(tx, venue, show, 'air');
        } else if (place.file < FEWEST_SEGMENTS || !signalOf(show, now())) {
          await fanout.publish(tx, 'showChanged', { showId });
        }
        return { ...place, file: place.file + 1 };
      });
    },

    release: (problem) =>
      db.transaction(async (tx) => {
        const show = await lockShow(tx, showId);
        if (show.hosting.broadcastId !== broadcastId) return;
        await updateHosting(tx, showId, {
          broadcastId: null,
          signal: null,
          ...(problem && withProblem(problem)),
        });
        if (phaseOf(show, now()) === 'rehearsing') await discardTake(tx, venue, showId);
        await fanout.publish(tx, 'showChanged', { showId });
      }),
  };
}
