import { and, eq, gt, sql, sum } from 'drizzle-orm';
import { assetKey, REMOVE_FILES, type Rendition } from '../../video/media';
import type { Db, Platform, Tx } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { takeParts, takes, takeSegments, type Segment, type Take } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    takeChanged: { takeId: string };
  }
}

/** About a second of the show, in each rendition. The first is the one that the replay is made from. */
export interface Slice {
  /** Its clock and headers do not follow on from the slice before. */
  opensPart?: boolean;
  durationS: number;
  tracks: { rendition: Rendition; init: Buffer; media: Buffer }[];
}

/** Where a slice is kept. The first of a part is file 0. */
export type Place = Pick<Segment, 'takeId' | 'partId' | 'file'>;

/** HLS lets a segment run over the target duration of 1 s by less than half a second. */
export const LONGEST_SLICE_S = 1.4;
export const MAX_SHOW_S = 12 * 3600;
/** Long enough for a slice that was on its way to the store to have arrived. */
const SETTLE_MS = 60_000;

export const INIT_FILE = 'init.mp4';
export const segmentFile = (file: number): string => `${file}.m4s`;
export const partFolder = (partId: string, rendition: string): string => `${partId}-${rendition}`;

export async function findTake(db: Db, showId: string): Promise<Take | undefined> {
  return (await db.select().from(takes).where(eq(takes.showId, showId)))[0];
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
  const take: Take = { id: crypto.randomUUID(), showId, kind, state: 'open', startedAt: now };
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

/** Writes a slice's files. No playlist names them until `listSlice`. */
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

/** Puts a stored slice at the end of its take. The caller holds the show's lock. */
export async function listSlice(
  tx: Tx,
  { fanout, now }: Platform,
  place: Place,
  { durationS, tracks }: Slice,
): Promise<void> {
  const { takeId, partId, file } = place;
  if (file === 0) {
    const number = await tx.$count(takeParts, eq(takeParts.takeId, takeId));
    await tx.insert(takeParts).values({
      id: partId,
      takeId,
      number,
      renditions: tracks.map(({ rendition }) => rendition),
      startedAt: now(),
    });
  }
  const sequence = sql`(select coalesce(max(sequence) + 1, 0) from take_segments where take_id = ${takeId})`;
  await tx.insert(takeSegments).values({ ...place, sequence, durationS });
  await fanout.publish(tx, 'takeChanged', { takeId });
}
