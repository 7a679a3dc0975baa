/** Which MediaMTX is up, and which shows can be watched on it. Every process reads this from the database. */
import { and, desc, eq, getTableColumns, gt, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Db, Platform } from '../../platform/platform';
import { hostings, signalOf } from '../shows';
import { frontRows, mediaServers, type MediaServer } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** Somebody is about to sit down, so a relay that rests must start. */
    frontRowWanted: { broadcastId: string };
  }
}

export interface Row {
  showId: string;
  broadcastId: string;
  path: string;
  server: MediaServer;
}

/** A server whose ingest process has said nothing for this long has nobody to check its viewers. */
export const SERVER_SILENT_MS = 10_000;
const REMEMBER_MS = 1000;
const WAKE_EVERY_MS = 10_000;

const heardOf = (now: Date): SQL =>
  gt(mediaServers.heardAt, new Date(now.getTime() - SERVER_SILENT_MS));

export async function findServer(db: Db, now: Date): Promise<MediaServer | undefined> {
  const up = await db
    .select()
    .from(mediaServers)
    .where(heardOf(now))
    .orderBy(desc(mediaServers.url));
  return up[0];
}

/** The rows of the connections that hold their shows, and whose picture is arriving. */
export async function openRows(db: Db, now: Date, which: SQL): Promise<Row[]> {
  const found = await db
    .select({ row: frontRows, server: getTableColumns(mediaServers), hosting: hostings })
    .from(frontRows)
    .innerJoin(hostings, eq(hostings.broadcastId, frontRows.broadcastId))
    .innerJoin(mediaServers, eq(mediaServers.url, frontRows.serverUrl))
    .where(and(which, heardOf(now)));
  return found
    .filter((one) => signalOf(one, now))
    .map(({ row, server, hosting }) => ({ ...row, server, showId: hosting.showId }));
}

export async function findRow(db: Db, now: Date, showId: string): Promise<Row | undefined> {
  return (await openRows(db, now, eq(hostings.showId, showId)))[0];
}

/** Does nothing if it is open already. Throws if the server has just gone. */
export async function openRow(
  { db, fanout }: Platform,
  { showId, broadcastId, path, server }: Row,
): Promise<void> {
  const added = await db
    .insert(frontRows)
    .values({ broadcastId, path, serverUrl: server.url })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await fanout.publish(db, 'showChanged', { showId });
}

export async function closeRow(db: Db, broadcastId: string): Promise<void> {
  await db.delete(frontRows).where(eq(frontRows.broadcastId, broadcastId));
}

/** Whether a show has front rows, at one query a second however many ask. Asking wakes its relay. */
export function createRowFinder({ db, fanout, now }: Platform): (id: string) => Promise<boolean> {
  const woken = new LRUCache<string, true>({ max: 10_000, ttl: WAKE_EVERY_MS });
  const known = new LRUCache<string, Promise<boolean>>({ max: 10_000, ttl: REMEMBER_MS });
  fanout.subscribe(
    'showChanged',
    ({ showId }) => known.delete(showId),
    () => known.clear(),
  );
  async function look(showId: string): Promise<boolean> {
    const { broadcastId } = (await findRow(db, now(), showId)) ?? {};
    if (!broadcastId) return false;
    if (!woken.has(broadcastId)) {
      woken.set(broadcastId, true);
      await fanout.publish(db, 'frontRowWanted', { broadcastId });
    }
    return true;
  }
  return (showId) => {
    const found = known.get(showId);
    if (found) return found;
    const looking = look(showId);
    known.set(showId, looking);
    return looking;
  };
}
