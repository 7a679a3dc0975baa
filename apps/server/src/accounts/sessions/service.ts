import type { Device, Session } from '@houselights/contracts/accounts';
import { and, desc, eq, gt, isNull, lt, ne, type SQL } from 'drizzle-orm';
import type { Db, Platform, Tx } from '../../platform/platform';
import { sessions, type SessionRow } from './tables';
import { readRefreshToken, signAccessToken, signRefreshToken } from './tokens';

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long a session lasts unused. Every refresh starts the count again. */
export const REMEMBERED_IDLE_MS = 90 * DAY_MS;
const UNREMEMBERED_IDLE_MS = DAY_MS;
/** How long a replaced refresh token still works once its successor is in use, for a second tab. */
const REUSE_WINDOW_MS = 30_000;

declare module '../../platform/platform/events' {
  interface Events {
    /** One or more of the user's sessions have just been ended. */
    sessionsRevoked: { userId: string };
  }
}

type Needs = Pick<Platform, 'key' | 'now' | 'events'>;

export interface NewSession {
  userId: string;
  /** `name` is empty when none is known. With a `system`, it is the browser's. */
  device: Pick<Device, 'name' | 'kind'> & { system?: string | null };
  remember: boolean;
}

export interface IssuedSession extends Session {
  sessionId: string;
  remember: boolean;
}

const expiry = (now: Date, remember: boolean): Date =>
  new Date(now.getTime() + (remember ? REMEMBERED_IDLE_MS : UNREMEMBERED_IDLE_MS));

export const live = (now: Date | SQL, match: SQL): SQL | undefined =>
  and(match, isNull(sessions.revokedAt), gt(sessions.expiresAt, now));

async function issue(platform: Needs, session: SessionRow): Promise<IssuedSession> {
  return {
    sessionId: session.id,
    remember: session.remember,
    accessToken: await signAccessToken(platform, session),
    refreshToken: signRefreshToken(platform, session),
  };
}

export async function startSession(
  tx: Tx,
  platform: Needs,
  { userId, device, remember }: NewSession,
): Promise<IssuedSession> {
  const now = platform.now();
  const [session] = await tx
    .insert(sessions)
    .values({
      userId,
      remember,
      deviceName: device.name,
      deviceSystem: device.system,
      deviceKind: device.kind,
      createdAt: now,
      refreshedAt: now,
      expiresAt: expiry(now, remember),
    })
    .returning();
  return issue(platform, session as SessionRow);
}

/** Null when the session is over. It returns and does not throw, so that a revocation commits. */
export async function refreshSession(
  tx: Tx,
  platform: Needs,
  refreshToken: string,
): Promise<IssuedSession | null> {
  const claim = readRefreshToken(platform, refreshToken);
  if (!claim) return null;
  const now = platform.now();
  const match = eq(sessions.id, claim.id);
  const [session] = await tx.select().from(sessions).where(live(now, match)).for('no key update');
  if (!session) return null;
  // A token ahead of the row means that the database was restored from a backup.
  if (claim.generation >= session.generation) {
    const changes = {
      generation: claim.generation + 1,
      refreshedAt: now,
      expiresAt: expiry(now, session.remember),
    };
    await tx.update(sessions).set(changes).where(match);
    return issue(platform, { ...session, ...changes });
  }
  // If nobody has used the successor, the answer that held it was lost, however long ago.
  const excused =
    session.usedGeneration < session.generation ||
    now.getTime() - session.refreshedAt.getTime() <= REUSE_WINDOW_MS;
  if (claim.generation === session.generation - 1 && excused) return issue(platform, session);
  // Two parties hold this session's tokens, and nothing tells the owner from the thief.
  await revokeSession(tx, platform, session.id);
  return null;
}

/** False once a session is signed out, revoked or has lapsed. */
export async function isSessionLive(db: Db, sessionId: string, now: Date): Promise<boolean> {
  return (await db.$count(sessions, live(now, eq(sessions.id, sessionId)))) > 0;
}

async function revoke(tx: Tx, { events, now }: Needs, match: SQL | undefined): Promise<void> {
  const [ended] = await tx
    .update(sessions)
    .set({ revokedAt: now() })
    .where(and(match, isNull(sessions.revokedAt)))
    .returning({ userId: sessions.userId });
  if (ended) await events.emit(tx, 'sessionsRevoked', ended);
}

export function revokeSession(tx: Tx, platform: Needs, sessionId: string): Promise<void> {
  return revoke(tx, platform, eq(sessions.id, sessionId));
}

/** Ends all of a user's sessions, or all but one. */
export function revokeSessionsOf(
  tx: Tx,
  platform: Needs,
  userId: string,
  keptSessionId?: string,
): Promise<void> {
  const others = keptSessionId === undefined ? undefined : ne(sessions.id, keptSessionId);
  return revoke(tx, platform, and(eq(sessions.userId, userId), others));
}

export async function liveSessionsOf(db: Db, userId: string, now: Date): Promise<SessionRow[]> {
  return db
    .select()
    .from(sessions)
    .where(live(now, eq(sessions.userId, userId)))
    .orderBy(desc(sessions.refreshedAt));
}

export async function forgetSessionsOf(tx: Tx, userId: string): Promise<void> {
  await tx.delete(sessions).where(eq(sessions.userId, userId));
}

export async function forgetLapsedSessions(db: Db, now: Date): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, now));
}
