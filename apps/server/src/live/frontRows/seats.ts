import { t } from '@houselights/contracts/i18n';
import { and, eq } from 'drizzle-orm';
import { setTimeout as delay } from 'node:timers/promises';
import { mayTakeStage } from '../../catalogue/entitlements';
import { refuse, takeTurns, type Refused } from '../../platform/http';
import type { Db, Platform } from '../../platform/platform';
import type { Viewer } from '../../video/playback';
import { roomsModeratedBy } from '../chat';
import { findShow } from '../shows';
import { controlOf, webRtcPeer, type Answered } from './control';
import { findRow, type Row } from './rows';
import { frontRows, mediaServers, seats, type Seat } from './tables';

/** How long a viewer waits for a relay that was resting. */
const WAKING_MS = 2000;
const ASK_AGAIN_MS = 100;

const closed = (): Refused => refuse.conflict(t('This show has no front rows at the moment.'));

export const unreadableOffer = (): Refused =>
  refuse.invalid(t('The WebRTC offer could not be read, or has no codec that fits.'));

export const isOffer = (body: unknown): body is Buffer =>
  Buffer.isBuffer(body) && /^v=0[^]*^m=video /m.test(body.toString());

export function countSeats(db: Db, broadcastId: string, onlyCounted = false): Promise<number> {
  const counted = onlyCounted ? eq(seats.counted, true) : undefined;
  return db.$count(seats, and(eq(seats.broadcastId, broadcastId), counted));
}

/** A lease has one seat, so a page that is loaded again takes over its own. Gives the one that it had. */
function reserve(db: Db, seat: Seat, limit: number): Promise<Seat | undefined> {
  const { broadcastId, leaseId, counted } = seat;
  return db.transaction(async (tx) => {
    await takeTurns(tx, `seats:${broadcastId}`);
    const ofRow = eq(frontRows.broadcastId, broadcastId);
    if ((await tx.select().from(frontRows).where(ofRow).for('key share')).length === 0)
      throw closed();
    const [earlier] = await tx
      .delete(seats)
      .where(and(eq(seats.broadcastId, broadcastId), eq(seats.leaseId, leaseId)))
      .returning();
    if (counted && (await countSeats(tx, broadcastId, true)) >= limit)
      throw refuse.conflict(t('The front rows are full.'));
    await tx.insert(seats).values(seat);
    return earlier;
  });
}

async function connect(platform: Platform, row: Row, seat: Seat, offer: Buffer): Promise<Answered> {
  const control = controlOf(platform, row.server);
  const untilMs = performance.now() + WAKING_MS;
  for (let woken = false; ; woken = true) {
    const answered = await control.offer('read', row.path, offer, `seat=${seat.id}`);
    if ('sdp' in answered || answered.status !== 404 || performance.now() > untilMs)
      return answered;
    if (!woken)
      await platform.fanout.publish(platform.db, 'frontRowWanted', {
        broadcastId: row.broadcastId,
      });
    while (performance.now() < untilMs && !(await control.path(row.path))?.ready)
      await delay(ASK_AGAIN_MS);
  }
}

/** Seats a viewer whose ticket has been checked, and gives MediaMTX's answer to their offer. */
export async function takeSeat(
  platform: Platform,
  wanted: { showId: string; leaseId: string; viewer: Viewer; offer: Buffer; limit: number },
): Promise<{ seatId: string; sdp: string }> {
  const { db, now } = platform;
  const { showId, leaseId, viewer, offer, limit } = wanted;
  const [row, show] = [await findRow(db, now(), showId), await findShow(db, showId)];
  if (!row || !show) throw closed();
  const onStage = await mayTakeStage(db, viewer, show);
  if (show.state !== 'live' && !onStage) throw closed();
  const counted = !onStage && !(await roomsModeratedBy(db, viewer.userId)).includes(showId);
  const { broadcastId } = row;
  const seat = { id: crypto.randomUUID(), broadcastId, leaseId, counted, sessionId: null };
  await hangUp(platform, row, await reserve(db, seat, limit));

  const answered = await connect(platform, row, seat, offer).catch(() => ({ status: 503 }));
  if (!('sdp' in answered)) {
    await db.delete(seats).where(eq(seats.id, seat.id));
    throw answered.status === 400 ? unreadableOffer() : closed();
  }
  await db.update(seats).set({ sessionId: answered.sessionId }).where(eq(seats.id, seat.id));
  return { seatId: seat.id, sdp: answered.sdp };
}

/** If this fails, the usher finds a connection with no seat, and ends it. */
async function hangUp(
  platform: Platform,
  { server }: Pick<Row, 'server'>,
  seat?: Seat,
): Promise<void> {
  if (seat?.sessionId)
    await controlOf(platform, server)
      .kick(webRtcPeer(seat.sessionId))
      .catch(() => undefined);
}

export async function leaveSeat(
  platform: Platform,
  leaseId: string,
  seatId: string,
): Promise<void> {
  const [found] = await platform.db
    .select({ seat: seats, server: mediaServers })
    .from(seats)
    .innerJoin(frontRows, eq(frontRows.broadcastId, seats.broadcastId))
    .innerJoin(mediaServers, eq(mediaServers.url, frontRows.serverUrl))
    .where(eq(seats.id, seatId));
  if (found?.seat.leaseId !== leaseId) return;
  await hangUp(platform, found, found.seat);
  await platform.db.delete(seats).where(eq(seats.id, seatId));
}
