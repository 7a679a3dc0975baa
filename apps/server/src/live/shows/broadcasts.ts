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
import { sameSignature } from '../../video/media';
import type { Platform, Tx } from '../../platform/platform';
import { digest } from '../../platform/secrets';
import type { MediaStore } from '../../platform/storage';
import { findUser } from '../../accounts/users';
import { announce, checkOpen, lockShow, signalOf, updateEvent, type Show } from './shows';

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
export function streamKeyOf({ key }: Pick<Platform, 'key'>, { id, event }: Show): string {
  return `${id}_${digest(key('stream keys'), `${id}/${event.keyVersion}`).slice(0, 32)}`;
}

/** Also drops whoever is broadcasting, as they may be why the key is reset. */
export async function resetStreamKey(tx: Tx, { id, event }: Show): Promise<void> {
  const encoder = event.signal?.via !== 'browser' && { broadcastId: null, signal: null };
  await updateEvent(tx, id, { keyVersion: event.keyVersion + 1, ...encoder });
}

/** A stream key needs no session, so ending the host's sessions would not stop it. */
async function checkNotSuspended(tx: Tx, { ownerId }: Show): Promise<void> {
  if (ownerId && (await findUser(tx, ownerId))?.suspendedAt)
    throw refuse.conflict('The host’s account is suspended.');
}

/** The newest connection wins, so an encoder that returns never waits for its dead connection to time out. */
export async function claimBroadcast(
  platform: Platform,
  store: MediaStore,
  by: { programId: string } | { streamKey: string },
): Promise<Broadcast> {
  const { db, fanout, now } = platform;
  const programId = 'programId' in by ? by.programId : STREAM_KEY.exec(by.streamKey)?.[1];
  if (!programId) throw refuse.forbidden(WRONG_KEY);
  const broadcastId = crypto.randomUUID();

  await db.transaction(async (tx) => {
    const show = await lockShow(tx, programId);
    if ('streamKey' in by && !sameSignature(by.streamKey, streamKeyOf(platform, show)))
      throw refuse.forbidden(WRONG_KEY);
    await checkNotSuspended(tx, show);
    checkOpen(show);
    if ((await findTake(tx, programId))?.kind === 'loop')
      throw refuse.conflict('This show plays by itself, on a loop.');
    await updateEvent(tx, programId, { broadcastId, problem: null });
  });

  const whileOurs = <T>(work: (tx: Tx, show: Show) => Promise<T>): Promise<T> =>
    db.transaction(async (tx) => {
      const show = await lockShow(tx, programId);
      checkOpen(show);
      await checkNotSuspended(tx, show);
      if (show.event.broadcastId !== broadcastId)
        throw refuse.conflict('Another broadcast has taken over.');
      return work(tx, show);
    });

  const beginPart = (): Promise<Place> =>
    whileOurs(async (tx, { event }) => {
      const take = await openTake(tx, programId, event.rehearsing ? 'rehearsal' : 'show', now());
      return { takeId: take.id, partId: crypto.randomUUID(), file: 0 };
    });

  let next: Place | undefined;
  return {
    async add(slice, signal) {
      const place = next ?? (await beginPart());
      await storeSlice(store, place, slice);
      next = await whileOurs(async (tx, show) => {
        // A rehearsal has just begun or ended. This slice was shot before that, so it is dropped.
        if ((await findTake(tx, programId))?.id !== place.takeId) return undefined;
        await listSlice(tx, platform, place, slice);
        await updateEvent(tx, programId, { signal, heardAt: now() });
        if (!show.event.rehearsing && show.program.state === 'upcoming') {
          const startsAt = now() < show.program.startsAt ? now() : show.program.startsAt;
          await updateItem(tx, programId, { program: { state: 'live', startsAt } });
          await announce(tx, platform, programId);
        } else if (place.file <= 1 || !signalOf(show, now())) {
          await fanout.publish(tx, 'showChanged', { programId });
        }
        return { ...place, file: place.file + 1 };
      });
    },

    release: (problem) =>
      db.transaction(async (tx) => {
        const { event } = await lockShow(tx, programId);
        if (event.broadcastId !== broadcastId) return;
        await updateEvent(tx, programId, {
          broadcastId: null,
          signal: null,
          problem: problem ?? null,
        });
        if (event.rehearsing) await discardTake(tx, platform, programId);
        await fanout.publish(tx, 'showChanged', { programId });
      }),
  };
}
