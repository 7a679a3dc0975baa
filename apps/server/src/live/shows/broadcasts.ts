import type { Signal } from '@houselights/contracts/live';
import { updateItem } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import {
  discardTake,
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
import { findUser } from '../../accounts/users';
import { announce, checkOpen, lockShow, signalOf, updateHosting, type Show } from './shows';

/** One connection's right to put pictures on a show. */
export interface Broadcast {
  /** Throws a 409 once the show is over, or another connection has taken over. */
  add(slice: Slice, signal: Signal): Promise<void>;
  /** `problem` is shown to the host. */
  release(problem?: string): Promise<void>;
}

const STREAM_KEY = /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_[\w-]+$/;
const WRONG_KEY = 'The stream key is wrong.';

/** It starts with the event's id, and the rest proves that this site made it. */
export function streamKeyOf({ key }: Pick<Platform, 'key'>, { id, hosting }: Show): string {
  return `${id}_${digest(key('stream keys'), `${id}/${hosting.keyVersion}`).slice(0, 32)}`;
}

/** Also drops whoever is broadcasting, as they may be why the key is reset. */
export async function resetStreamKey(tx: Tx, { id, hosting }: Show): Promise<void> {
  const encoder = hosting.signal?.via !== 'browser' && { broadcastId: null, signal: null };
  await updateHosting(tx, id, { keyVersion: hosting.keyVersion + 1, ...encoder });
}

/** A stream key needs no session, so ending the host's sessions would not stop it. */
async function checkNotSuspended(tx: Tx, { ownerId }: Show): Promise<void> {
  if (ownerId && (await findUser(tx, ownerId))?.suspendedAt)
    throw refuse.conflict('The host’s account is suspended.');
}

/** The newest connection wins, so an encoder that returns never waits for its dead connection to time out. */
export async function claimBroadcast(
  platform: Platform,
  storage: MediaStorage,
  by: { showId: string } | { streamKey: string },
): Promise<Broadcast> {
  const { db, fanout, now } = platform;
  const showId = 'showId' in by ? by.showId : STREAM_KEY.exec(by.streamKey)?.[1];
  if (!showId) throw refuse.forbidden(WRONG_KEY);
  const broadcastId = crypto.randomUUID();

  await db.transaction(async (tx) => {
    const show = await lockShow(tx, showId);
    if ('streamKey' in by && !sameSignature(by.streamKey, streamKeyOf(platform, show)))
      throw refuse.forbidden(WRONG_KEY);
    await checkNotSuspended(tx, show);
    checkOpen(show);
    if ((await findTake(tx, showId))?.kind === 'loop')
      throw refuse.conflict('This show plays by itself, on a loop.');
    await updateHosting(tx, showId, { broadcastId, problem: null });
  });

  const whileOurs = <T>(work: (tx: Tx, show: Show) => Promise<T>): Promise<T> =>
    db.transaction(async (tx) => {
      const show = await lockShow(tx, showId);
      checkOpen(show);
      await checkNotSuspended(tx, show);
      if (show.hosting.broadcastId !== broadcastId)
        throw refuse.conflict('Another broadcast has taken over.');
      return work(tx, show);
    });

  const beginPart = (): Promise<Place> =>
    whileOurs(async (tx, { hosting }) => {
      const take = await openTake(tx, showId, hosting.rehearsing ? 'rehearsal' : 'show', now());
      return { takeId: take.id, partId: crypto.randomUUID(), file: 0 };
    });

  let next: Place | undefined;
  return {
    async add(slice, signal) {
      const place = next ?? (await beginPart());
      await storeSlice(storage, place, slice);
      next = await whileOurs(async (tx, show) => {
        // A rehearsal has just begun or ended. This slice was shot before that, so it is dropped.
        if ((await findTake(tx, showId))?.id !== place.takeId) return undefined;
        await listSlice(tx, platform, place, slice);
        await updateHosting(tx, showId, { signal, heardAt: now() });
        if (!show.hosting.rehearsing && show.state === 'upcoming') {
          const startsAt = now() < show.startsAt ? now() : show.startsAt;
          await updateItem(tx, showId, { show: { state: 'live', startsAt } });
          await announce(tx, platform, showId);
        } else if (place.file <= 1 || !signalOf(show, now())) {
          await fanout.publish(tx, 'showChanged', { showId });
        }
        return { ...place, file: place.file + 1 };
      });
    },

    release: (problem) =>
      db.transaction(async (tx) => {
        const { hosting } = await lockShow(tx, showId);
        if (hosting.broadcastId !== broadcastId) return;
        await updateHosting(tx, showId, {
          broadcastId: null,
          signal: null,
          problem: problem ?? null,
        });
        if (hosting.rehearsing) await discardTake(tx, platform, showId);
        await fanout.publish(tx, 'showChanged', { showId });
      }),
  };
}
