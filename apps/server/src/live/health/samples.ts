import type { HealthHistory, HealthPoint } from '@houselights/contracts/insight';
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { shows } from '../../catalogue/items';
import { watchingNow } from '../../catalogue/watchTime';
import type { Db, Platform } from '../../platform/platform';
import { healthSamples as samples } from './tables';

export const SAMPLE_EVERY_S = 5;
export const MOST_MINUTES = 60;
const MOST_POINTS = 120;

export type Reading = Omit<HealthPoint, 'at' | 'bufferingShare'>;

/** Keeps what ingest has measured, with how the viewers are faring at this moment. */
export async function keepSample(
  { db, now }: Pick<Platform, 'db' | 'now'>,
  showId: string,
  reading: Reading,
): Promise<void> {
  const at = now();
  const onAir =
    (await db.$count(shows, and(eq(shows.itemId, showId), eq(shows.state, 'live')))) > 0;
  await db
    .insert(samples)
    .values({ ...reading, ...(await watchingNow(db, showId, at)), showId, at, onAir });
  if (onAir) return;
  // A sound check may run for days.
  const stale = lt(samples.at, new Date(at.getTime() - MOST_MINUTES * 60_000));
  await db.delete(samples).where(and(eq(samples.showId, showId), eq(samples.onAir, false), stale));
}

/** All that came after `since`, rehearsals too. Without it, the whole time on air. */
export async function healthOf(db: Db, showId: string, since?: Date): Promise<HealthHistory> {
  const wanted = and(eq(samples.showId, showId), since ? gt(samples.at, since) : samples.onAir);
  const epoch = sql`extract(epoch from ${samples.at})`;
  const [span] = await db
    .select({ lengthS: sql<number>`coalesce(max(${epoch}) - min(${epoch}), 0)::float8` })
    .from(samples)
    .where(wanted);
  const stepS =
    SAMPLE_EVERY_S * Math.max(1, Math.ceil((span?.lengthS ?? 0) / MOST_POINTS / SAMPLE_EVERY_S));
  const rows = await db
    .select({
      step: sql<number>`floor(${epoch} / ${stepS})::float8`,
      bitrateKbps: sql<number>`avg(${samples.bitrateKbps})::int`,
      frameRate: sql<number>`round(avg(${samples.frameRate})::numeric, 1)::float8`,
      keyframeGapS: sql<number>`round(max(${samples.keyframeGapS})::numeric, 1)::float8`,
      soundDb: sql<number | null>`round(avg(${samples.soundDb}))::float8`,
      bufferingShare: sql<number | null>`
        round(sum(${samples.buffering})::numeric / nullif(sum(${samples.viewers}), 0), 3)::float8`,
    })
    .from(samples)
    .where(wanted)
    .groupBy(sql`1`)
    .orderBy(sql`1`);
  return {
    stepS,
    points: rows.map(({ step, ...point }) => ({
      at: new Date(step * stepS * 1000).toISOString(),
      ...point,
    })),
  };
}
