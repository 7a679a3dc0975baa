import { REPORT_EVERY_S } from '@houselights/contracts/insight';
import { and, desc, eq, gt, gte, lt, sql } from 'drizzle-orm';
import { takeTurns } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { sittings } from './tables';

/** What a player says of the time since its last report. */
export interface Watched {
  userId: string;
  itemId: string;
  playedS: number;
  stalledS?: number;
  live?: boolean;
  fromS?: number;
  toS?: number;
}

const DAY_MS = 86_400_000;
/** A break longer than this begins another sitting. */
const BREAK_MS = 10_000;
const SKIP_S = 3;
const FASTEST_SPEED = 4;
/** A shorter wait goes unnoticed. */
const NOTICED_S = 0.5;

const dayOf = (at: Date): number => Math.floor(at.getTime() / DAY_MS);

/**
 * Adds a report that ends at `now`, and gives the seconds that counted: never more than have passed since
 * the viewer's last report of the item. So one that is sent twice, or by two devices, counts once.
 */
export async function recordWatching(tx: Tx, watched: Watched, now: Date): Promise<number> {
  const { userId, itemId, playedS, stalledS = 0, live = false, fromS = 0 } = watched;
  await takeTurns(tx, `sittings:${userId}:${itemId}`);
  const [last] = await tx
    .select()
    .from(sittings)
    .where(and(eq(sittings.userId, userId), eq(sittings.itemId, itemId)))
    .orderBy(desc(sittings.startedAt), desc(sittings.endedAt))
    .limit(1);
  const passedS = last ? (now.getTime() - last.endedAt.getTime()) / 1000 : Infinity;
  const spanS = Math.min(playedS + stalledS, passedS);
  if (spanS <= 0) return 0;
  const seconds = Math.min(playedS, spanS);
  const startedAt = new Date(now.getTime() - Math.round(spanS * 1000));
  const reached = Math.min(watched.toS ?? fromS + seconds, fromS + seconds * FASTEST_SPEED);
  const end = { endedAt: now, toS: Math.max(fromS, reached), buffering: stalledS >= NOTICED_S };

  if (
    last?.live === live &&
    dayOf(last.startedAt) === dayOf(startedAt) &&
    startedAt.getTime() - last.endedAt.getTime() <= BREAK_MS &&
    (live || Math.abs(fromS - last.toS) <= SKIP_S)
  )
    await tx
      .update(sittings)
      .set({ ...end, seconds: last.seconds + seconds })
      .where(eq(sittings.id, last.id));
  else
    await tx.insert(sittings).values({ ...end, userId, itemId, live, startedAt, seconds, fromS });
  return seconds;
}

/** Whole seconds by viewer and item, from `from` up to `until`, which should be midnights in UTC. */
export function secondsWatched(
  db: Db | Tx,
  { from, until, userId }: { from: Date; until: Date; userId?: string },
): Promise<{ userId: string; itemId: string; seconds: number }[]> {
  const seconds = sql<number>`round(sum(${sittings.seconds}))::int`;
  return db
    .select({ userId: sittings.userId, itemId: sittings.itemId, seconds })
    .from(sittings)
    .where(
      and(
        gte(sittings.startedAt, from),
        lt(sittings.startedAt, until),
        userId ? eq(sittings.userId, userId) : undefined,
      ),
    )
    .groupBy(sittings.userId, sittings.itemId)
    .having(sql`${seconds} > 0`)
    .orderBy(sittings.userId, sittings.itemId);
}

/** How many players have just reported of a show on air, and how many of them had to wait. */
export async function watchingNow(
  db: Db,
  itemId: string,
  now: Date,
): Promise<{ viewers: number; buffering: number }> {
  const { userId, buffering, endedAt, live } = sittings;
  const lately = gt(endedAt, new Date(now.getTime() - REPORT_EVERY_S * 1000 - BREAK_MS));
  const [counts = { viewers: 0, buffering: 0 }] = await db
    .select({
      viewers: sql<number>`count(distinct ${userId})::int`,
      buffering: sql<number>`count(distinct ${userId}) filter (where ${buffering})::int`,
    })
    .from(sittings)
    .where(and(eq(sittings.itemId, itemId), live, lately));
  return counts;
}

/** The figures keep what was watched, and lose by whom. */
export async function forgetViewer(tx: Tx, userId: string): Promise<void> {
  await tx.update(sittings).set({ userId: crypto.randomUUID() }).where(eq(sittings.userId, userId));
}
