/** A connection's side of a take. It shows each piece at once, and stores and lists the slices behind that. */
import { and, eq, max, sql } from 'drizzle-orm';
import { setTimeout as delay } from 'node:timers/promises';
import { outageOf, type Db, type Platform, type Tx } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import type { Channel } from './links';
import { sliceOf, type Piece, type Place, type Slice } from './slices';
import { takeParts, takes, takeSegments, type SourceAddress } from './tables';
import { findTake, storeSlice } from './takes';

export interface Source {
  takeId: string;
  id: string;
  show(piece: Piece): void;
  /** Closes the slice whose pieces were shown. Settles once it is stored and listed. */
  add(slice: Slice): Promise<void>;
  /** Keeps what has been shown, then leaves the take to the next connection. */
  finish(): Promise<void>;
}

/** Where a connection carries on. */
export type Start = Pick<Place, 'takeId' | 'sequence' | 'partNumber'>;

/** How long a show outlasts a database or a store that is away. */
const OUTAGE_MS = 90_000;
const RETRY_MS = 500;
/** A source that has listed nothing for this long, and has not finished, is taken to have died. */
const ABANDONED_MS = 6000;
const LOOK_MS = 100;
/** A follower is given the pieces that a playlist names, though they are stored by then. */
const SLICES_RESENT = 4;

/** Tries again for as long as an outage may last. */
export async function throughOutages<T>(work: () => Promise<T>): Promise<T> {
  for (const endMs = performance.now() + OUTAGE_MS; ; await delay(RETRY_MS, null, { ref: false })) {
    try {
      return await work();
    } catch (error) {
      if (!outageOf(error) || performance.now() > endMs) throw error;
    }
  }
}

async function nextSequence(db: Db, takeId: string): Promise<number> {
  const [row] = await db
    .select({ last: max(takeSegments.sequence) })
    .from(takeSegments)
    .where(eq(takeSegments.takeId, takeId));
  return (row?.last ?? -1) + 1;
}

/** Waits until the show's last connection, which has been told to stop, has listed all that it showed. */
export async function sourceGone(
  db: Db,
  showId: string,
  sinceMs = performance.now(),
): Promise<void> {
  for (let [listed, movedMs] = [-1, sinceMs]; ; await delay(LOOK_MS)) {
    const take = await findTake(db, showId);
    if (!take?.source) return;
    const next = await nextSequence(db, take.id);
    if (listed >= 0 && next > listed) movedMs = performance.now();
    if (performance.now() - movedMs > ABANDONED_MS) return;
    listed = next;
  }
}

/** Makes a connection the one that adds to the take. The caller holds the show's lock. */
export async function takeOver(
  tx: Tx,
  { fanout }: Platform,
  takeId: string,
  source: SourceAddress,
): Promise<Start> {
  await tx.update(takes).set({ source }).where(eq(takes.id, takeId));
  await fanout.publish(tx, 'takeChanged', { takeId });
  const partNumber = await tx.$count(takeParts, eq(takeParts.takeId, takeId));
  return { takeId, partNumber, sequence: await nextSequence(tx, takeId) };
}

/** `list` is given each stored slice in turn, and whether viewers have been shown it. */
export function createSource(
  { db, fanout, now }: Platform,
  storage: MediaStorage,
  channel: Channel,
  start: Start,
  list: (place: Place, slice: Slice, shown: boolean) => Promise<void>,
): Source {
  const { takeId } = start;
  const { id } = channel.address;
  const open: Piece[] = [];
  let [place, serial] = [undefined as Place | undefined, 0];
  let listed: Promise<void> = Promise.resolve();
  let finished: Promise<void> | undefined;

  /** The place of the open slice, or of the one that now begins. */
  function placeOf(opensPart = false): Place {
    if (place && open.length > 0) return place;
    const sequence = place ? place.sequence + 1 : start.sequence;
    if (place && !opensPart) return (place = { ...place, sequence, file: place.file + 1 });
    const partNumber = place ? place.partNumber + 1 : start.partNumber;
    const part = { partId: crypto.randomUUID(), partNumber, partStartedAt: now() };
    serial = 0;
    return (place = { takeId, sequence, file: 0, ...part });
  }

  function add({ lastPiece: piece, ...slice }: Slice): Promise<void> {
    const at = placeOf(slice.opensPart);
    const index = open.splice(0).length;
    const shown = index > 0 || piece !== undefined;
    const closes = { durationS: slice.durationS, repeated: slice.repeated };
    if (shown) channel.send({ place: at, index, serial, piece, closes });
    if (piece) serial++;
    // Slices are stored side by side, as a write may take longer than a slice lasts. One that fails ends the rest.
    const stored = throughOutages(() => storeSlice(storage, at, slice));
    return (listed = Promise.all([listed, stored]).then(async () => {
      await throughOutages(() => list(at, slice, shown));
      channel.forgetBefore(at.sequence - SLICES_RESENT);
    }));
  }

  async function finish(): Promise<void> {
    // Whoever added a slice that failed has been told so.
    await (open.length > 0 ? add(sliceOf(open)) : listed).catch(() => undefined);
    await throughOutages(() =>
      db.transaction(async (tx) => {
        await tx
          .update(takes)
          .set({ source: null })
          .where(and(eq(takes.id, takeId), sql`${takes.source} ->> 'id' = ${id}`));
        await fanout.publish(tx, 'takeChanged', { takeId });
      }),
    ).finally(channel.close);
  }

  return {
    takeId,
    id,
    add,
    show(piece) {
      const at = placeOf(piece.opens === 'part');
      channel.send({ place: at, index: open.push(piece) - 1, serial: serial++, piece });
    },
    finish: () => (finished ??= finish()),
  };
}
