/** Transcoding goes in rounds, with one asset of each uploader in a round. */
import { eq, sql } from 'drizzle-orm';
import type { Db, Jobs, Queue, Tx } from '../../platform/platform';
import { assets, type Asset } from './tables';
import { MAX_WORK_S } from './transcoder';

const transcoding = (name: string): Queue<{ assetId: string }> => ({
  name,
  retries: 3,
  retryDelayS: 5,
  timeLimitS: MAX_WORK_S,
});

/** Two queues, so that a new upload never waits for another's higher renditions. */
export const FIRST_RENDITION = transcoding('media-first-rendition');
export const OTHER_RENDITIONS = transcoding('media-other-renditions');

export function queueInTurn(tx: Tx, jobs: Jobs, { id, status, turn }: Asset): Promise<void> {
  const queue = status === 'waiting' ? FIRST_RENDITION : OTHER_RENDITIONS;
  return jobs.enqueue(tx, queue, { assetId: id }, { priority: -turn });
}

const others = sql`assets other where other.status in ('waiting', 'playable')
  and other.status = assets.status and other.id <> assets.id`;

/** Queues an asset's next stage: in the round after its uploader's last, or else in the one under way. */
export async function joinLine(tx: Tx, jobs: Jobs, id: string): Promise<void> {
  const turn = sql`(select coalesce(
      max(other.turn) filter (where other.uploader_id is not distinct from assets.uploader_id) + 1,
      min(other.turn), 0) from ${others})`;
  const joined = await tx
    .update(assets)
    .set({ turn, queuedAt: sql`now()` })
    .where(eq(assets.id, id))
    .returning();
  for (const asset of joined) await queueInTurn(tx, jobs, asset);
}

/** Of a row of `assets`: 1 if it is next. Null once a worker has it, or nothing is left to do. */
export const placeInLine = sql<number | null>`case
  when assets.status in ('waiting', 'playable') and assets.heartbeat_at is null
  then (select count(*)::int + 1 from ${others} and other.heartbeat_at is null
    and (other.turn, other.queued_at, other.id) < (assets.turn, assets.queued_at, assets.id)) end`;

export async function placeOf(db: Db, id: string): Promise<number | null> {
  const [found] = await db.select({ place: placeInLine }).from(assets).where(eq(assets.id, id));
  return found?.place ?? null;
}
