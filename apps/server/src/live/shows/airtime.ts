/**
 * A connection's time on a show. Only its first picture waits for the database. After that its right is
 * checked beside the stream, so that viewers notice neither a slow database nor one that is away.
 */
import { t, type Phrase } from '@houselights/contracts/i18n';
import type { Signal } from '@houselights/contracts/live';
import { isSuspended } from '../../accounts/users';
import { refuse } from '../../platform/http';
import { withProblem } from '../../platform/languages';
import { oneAtATime, outageOf, type Tx } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import {
  createSource,
  discardTake,
  FEWEST_SEGMENTS,
  findTake,
  listSlice,
  openTake,
  sourceGone,
  takeOver,
  throughOutages,
  type Piece,
  type Place,
  type Slice,
  type Source,
} from '../takes';
import { phaseOf } from './life';
import { greetPicture, moveShow, type Venue } from './lifecycle';
import { checkOpen, lockShow, signalOf, updateHosting, type Show } from './shows';

/** One connection's right to put pictures on a show. */
export interface Broadcast {
  id: string;
  showId: string;
  /** Gives viewers a piece of the slice that will be added next. */
  show(piece: Piece): void;
  /**
   * Settles once the slice is stored and listed, which the next one need not wait for.
   * Throws a 409 once the show is over, or another connection has taken over.
   */
  add(slice: Slice, signal: Signal): Promise<void>;
  /** `problem` is shown to the host. */
  release(problem?: Phrase): Promise<void>;
}

/** A stream key needs no session, so ending the host's sessions would not stop it. */
export async function checkNotSuspended(tx: Tx, { ownerId }: Show): Promise<void> {
  if (await isSuspended(tx, ownerId)) throw refuse.conflict(t('The host’s account is suspended.'));
}

export function openAirtime(
  venue: Venue,
  storage: MediaStorage,
  showId: string,
  broadcastId: string,
): Broadcast {
  const { db, fanout, log, now, stageDoor } = venue;
  const claimedMs = performance.now();
  let source: Source | undefined;
  let leaving: Promise<unknown> = Promise.resolve();
  let turns: Promise<unknown> = Promise.resolve();
  let unreported: Signal | undefined;
  let failure: unknown;
  let midSlice = false;

  async function checkOurs(tx: Tx, show: Show): Promise<void> {
    checkOpen(show);
    await checkNotSuspended(tx, show);
    if (show.hosting.broadcastId !== broadcastId)
      throw refuse.conflict(t('Another broadcast has taken over.'));
  }

  const withShow = <T>(work: (tx: Tx, show: Show) => Promise<T>): Promise<T> =>
    db.transaction(async (tx) => work(tx, await lockShow(tx, showId)));

  function leaveTake(): void {
    const finished = source
      ?.finish()
      .catch((err: unknown) => log.warn({ err }, 'The end of a broadcast could not be kept'));
    leaving = Promise.all([leaving, finished]);
    source = undefined;
  }

  function fail(error: unknown): void {
    failure ??= error;
    leaveTake();
  }

  const list = (sourceId: string, place: Place, slice: Slice, shown: boolean): Promise<void> =>
    withShow(async (tx, show) => {
      const take = await findTake(tx, showId);
      // What viewers have seen belongs in the replay, though the show has ended or changed hands since.
      if (!shown || (take?.kind === 'show' && show.state === 'upcoming')) await checkOurs(tx, show);
      if (take?.source?.id !== sourceId) return;
      await listSlice(tx, venue, place, slice);
      if (take.kind === 'show' && show.state === 'upcoming') await moveShow(tx, venue, show, 'air');
      else if (place.file < FEWEST_SEGMENTS) await fanout.publish(tx, 'showChanged', { showId });
    });

  async function enterTake(): Promise<Source> {
    const channel = await stageDoor.outlet.open();
    try {
      const start = await throughOutages(async () => {
        await withShow(checkOurs);
        await sourceGone(db, showId, claimedMs);
        return withShow(async (tx, show) => {
          await checkOurs(tx, show);
          const kind = (await greetPicture(tx, venue, show)) ? 'rehearsal' : 'show';
          const take = await openTake(tx, showId, kind, now());
          return takeOver(tx, venue, take.id, channel.address);
        });
      });
      return createSource(venue, storage, channel, start, (...listed) =>
        list(channel.address.id, ...listed),
      );
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  /** Checks the connection's right, and tells the stage of its signal. */
  const report = oneAtATime(async () => {
    const [signal, checked] = [unreported, source];
    unreported = undefined;
    try {
      const stillOurs = await withShow(async (tx, show) => {
        await checkOurs(tx, show);
        if (!checked || (await findTake(tx, showId))?.id !== checked.takeId) return false;
        if (!signal) return true;
        await updateHosting(tx, showId, { signal, heardAt: now() });
        if (!signalOf(show, now())) await fanout.publish(tx, 'showChanged', { showId });
        return true;
      });
      // A rehearsal has just begun or ended. The next slice begins another take.
      if (!stillOurs && source === checked) leaveTake();
    } catch (error) {
      if (!outageOf(error)) fail(error);
    }
  });
  const stopWatching = stageDoor.watch(showId, () => void report());

  /** Pieces and slices keep their order while the first of them waits for a take. */
  function inTurn<T>(opens: boolean, work: () => T): Promise<T> {
    const done = turns.then(async () => {
      if (opens && !source && !failure)
        await enterTake().then((entered) => (source = entered), fail);
      if (failure) leaveTake();
      return work();
    });
    turns = done.catch(fail);
    return done;
  }

  return {
    id: broadcastId,
    showId,
    show(piece) {
      void inTurn(!midSlice, () => source?.show(piece));
      midSlice = true;
    },

    async add(slice, signal) {
      const opens = !midSlice;
      midSlice = false;
      const { kept } = await inTurn(opens, () => ({ kept: source?.add(slice).catch(fail) }));
      unreported = signal;
      await report();
      if (!failure) await kept;
      if (failure) throw failure;
    },

    async release(problem) {
      stopWatching();
      await inTurn(false, leaveTake);
      await leaving;
      await throughOutages(() =>
        withShow(async (tx, show) => {
          if (show.hosting.broadcastId !== broadcastId) return;
          await updateHosting(tx, showId, {
            broadcastId: null,
            signal: null,
            ...(problem && withProblem(problem)),
          });
          if (phaseOf(show, now()) === 'rehearsing') await discardTake(tx, venue, showId);
          await fanout.publish(tx, 'showChanged', { showId });
        }),
      );
    },
  };
}
