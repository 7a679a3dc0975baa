import { phrase, say, t } from '@houselights/contracts/i18n';
import { and, eq, gt, isNotNull, or, sql } from 'drizzle-orm';
import { shows } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import { findTake } from '../takes';
import type { Platform, Tx } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';
import type { MediaStorage } from '../../platform/storage';
import { withProblem } from '../../platform/languages';
import { checkNotSuspended, openAirtime, type Broadcast } from './airtime';
import type { Venue } from './lifecycle';
import { checkOpen, lockShow, updateHosting, type Show } from './shows';
import { hostings } from './tables';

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
    if (room) await fanout.publish(tx, 'stageClaimed', { showId });
    return room;
  });
  if (!admitted) throw refuse.because('tooManyBroadcasts', full);

  return openAirtime(venue, storage, showId, broadcastId);
}
