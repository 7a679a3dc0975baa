import { and, eq, gt, sum } from 'drizzle-orm';
import { assetKey, REMOVE_FILES } from '../../video/media';
import { prepared, type Db, type Platform, type Slots, type Tx } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import type { Place, Slice } from './slices';
import { takeParts, takes, takeSegments, type Segment, type Take } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    takeChanged: { takeId: string };
  }
}

export const MAX_SHOW_S = 12 * 3600;
/** Long enough for a slice that was on its way to the store to have arrived. */
const SETTLE_MS = 60_000;

export const INIT_FILE = 'init.mp4';
export const segmentFile = (file: number): string => `${file}.m4s`;
/** Of the segment with this file and the next, together. */
export const pairFile = (file: number): string => `d${file}.mp4`;
export const pieceFile = (serial: number): string => `p${serial}.mp4`;
export const partFolder = (partId: string, rendition: string): string => `${partId}-${rendition}`;

const readTake = prepared((db, { showId }: Slots<{ showId: string }>) =>
  db.select().from(takes).where(eq(takes.showId, showId)),
);

export async function findTake(db: Db, showId: string): Promise<Take | undefined> {
  return (await readTake(db, { showId }))[0];
}

export function segmentsOf(db: Db, takeId: string, after = -1): Promise<Segment[]> {
  return db
    .select()
    .from(takeSegments)
    .where(and(eq(takeSegments.takeId, takeId), gt(takeSegments.sequence, after)))
    .orderBy(takeSegments.sequence);
}

export async function hasFootage(db: Db, { id }: Take): Promise<boolean> {
  return (await db.$count(takeParts, eq(takeParts.takeId, id))) > 0;
}

/** How much of a show has been on air, rehearsals aside. */
export async function airedS(db: Db, showId: string): Promise<number> {
  const [row] = await db
    .select({ total: sum(takeSegments.durationS) })
    .from(takeSegments)
    .innerJoin(takes, eq(takes.id, takeSegments.takeId))
    .where(and(eq(takes.showId, showId), eq(takes.kind, 'show')));
  return Number(row?.total ?? 0);
}

/** The show's take, begun now if it has none. The caller holds the show's lock. */
export async function openTake(
  tx: Tx,
  showId: string,
  kind: Take['kind'],
  now: Date,
): Promise<Take> {
  const found = await findTake(tx, showId);
  if (found) return found;
  const id = crypto.randomUUID();
  const take: Take = { id, showId, kind, state: 'open', startedAt: now, source: null };
  await tx.insert(takes).values(take);
  return take;
}

export async function discardTake(
  tx: Tx,
  { jobs, fanout, now }: Platform,
  showId: string,
): Promise<void> {
  for (const { id } of await tx.delete(takes).where(eq(takes.showId, showId)).returning()) {
    await jobs.enqueue(
      tx,
      REMOVE_FILES,
      { folders: [`assets/${id}`] },
      { startAfter: new Date(now().getTime() + SETTLE_MS) },
    );
    await fanout.publish(tx, 'takeChanged', { takeId: id });
  }
}

/** Writes a slice's files. */
export async function storeSlice(
  storage: MediaStorage,
  { takeId, partId, file }: Place,
  { tracks }: Slice,
): Promise<void> {
  await Promise.all(
    tracks.flatMap(({ rendition, init, media }) => {
      const folder = assetKey(takeId, partFolder(partId, rendition.name));
      return [
        storage.put(`${folder}/${segmentFile(file)}`, media),
        file === 0 && storage.put(`${folder}/${INIT_FILE}`, init),
      ];
    }),
  );
}

/** Puts a stored slice in its take. Doing so twice changes nothing. The caller holds the show's lock. */
export async function listSlice(
  tx: Tx,
  { fanout }: Platform,
  { partNumber, partStartedAt, ...place }: Place,
  { durationS, tracks, repeated }: Slice,
): Promise<void> {
  const { takeId, partId, file } = place;
  // The measured bitrates settle in the first seconds, and move little after that.
  if (file < 10 || file % 60 === 0) {
    const renditions = tracks.map(({ rendition }) => rendition);
    await tx
      .insert(takeParts)
      .values({ id: partId, takeId, number: partNumber, renditions, startedAt: partStartedAt })
      .onConflictDoUpdate({ target: takeParts.id, set: { renditions } });
  }
  await tx
    .insert(takeSegments)
    .values({ ...place, durationS, repeated })
    .onConflictDoNothing();
  await fanout.publish(tx, 'takeChanged', { takeId });
}
