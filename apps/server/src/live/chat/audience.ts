import type { Room } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { and, eq, gt, sql } from 'drizzle-orm';
import { lineUpOf } from '../../catalogue/lineUps';
import { watchingNow } from '../../catalogue/watchTime';
import { findShow, signalOf } from '../shows';
import { refuse } from '../../platform/http';
import { findTake } from '../takes';
import type { Platform } from '../../platform/platform';
import { roomAudiences, rooms } from './tables';

/** A process repeats its count this often, and one that has died stops counting after three misses. */
export const RECOUNT_MS = 10_000;

export async function recordAudience(
  { db, fanout, now }: Platform,
  count: { roomId: string; processId: string; viewers: number },
): Promise<void> {
  const { roomId, processId, viewers } = count;
  const set = { viewers, countedAt: now() };
  if (viewers === 0)
    await db
      .delete(roomAudiences)
      .where(and(eq(roomAudiences.roomId, roomId), eq(roomAudiences.processId, processId)));
  else
    await db
      .insert(roomAudiences)
      .values({ ...count, ...set })
      .onConflictDoUpdate({ target: [roomAudiences.roomId, roomAudiences.processId], set });
  await fanout.publish(db, 'roomChanged', { roomId });
}

export async function describeRoom({ db, now }: Platform, roomId: string): Promise<Room> {
  const show = await findShow(db, roomId);
  if (!show) throw refuse.notFound(t('That program was not found.'));
  const [room] = await db.select().from(rooms).where(eq(rooms.showId, roomId));
  const [audience] = await db
    .select({ viewers: sql<number>`coalesce(sum(${roomAudiences.viewers}), 0)::int` })
    .from(roomAudiences)
    .where(
      and(
        eq(roomAudiences.roomId, roomId),
        gt(roomAudiences.countedAt, new Date(now().getTime() - 3 * RECOUNT_MS)),
      ),
    );
  const { state, startsAt } = show;
  // An embed has no chat, so only its player's reports tell of it.
  const playing = state === 'live' ? (await watchingNow(db, roomId, now())).viewers : 0;
  const performerIds = (await lineUpOf(db, roomId)).flatMap(({ userId }) => userId ?? []);
  return {
    hostId: show.ownerId,
    ...(performerIds.length > 0 && { performerIds }),
    state,
    startsAt: startsAt.toISOString(),
    onAir:
      state === 'live' &&
      (signalOf(show, now()) !== null || (await findTake(db, roomId))?.kind === 'loop'),
    slowModeS: room?.slowModeS ?? 0,
    viewers: Math.max(audience?.viewers ?? 0, playing),
  };
}
