import { t } from '@houselights/contracts/i18n';
import { and, desc, eq, gt, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import { watchableBy } from '../../catalogue/entitlements';
import { refuse, takeTurns, type Caller } from '../../platform/http';
import {
  prepared,
  preparedRows,
  preparedWrite,
  type Db,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { isSessionLive, liveSessions, sessions } from '../../accounts/sessions';
import { holdUser, users } from '../../accounts/users';
import { playbackLeases } from './tables';

const HOLD_S = 120;

export const secondsAfter = (now: Date, seconds: number): Date =>
  new Date(now.getTime() + seconds * 1000);

export interface Lease {
  id: string;
  heldUntil: Date;
}

export interface Terms {
  now: Date;
  validForS: number;
  maxStreams: number;
  ticketId: string | null;
}

const readLeases = prepared(
  (db, { userId, ticketId }: Slots<{ userId: string; ticketId: string | null }>) =>
    db
      .select()
      .from(playbackLeases)
      .where(or(eq(playbackLeases.userId, userId), eq(playbackLeases.ticketId, ticketId)))
      .orderBy(desc(playbackLeases.heldUntil)),
);

/** The id of the session's lease, and the idle leases that must go if it plays. Refuses when no place is free. */
async function findPlace(
  tx: Tx,
  { userId, sessionId }: Caller,
  { now, maxStreams, ticketId }: Terms,
): Promise<{ id: string; idle: string[] }> {
  await holdUser(tx, userId);
  if (ticketId) await takeTurns(tx, `streams:${ticketId}`);
  const all = await readLeases(tx, { userId, ticketId });
  const others = [];
  for (const lease of all.filter((one) => one.sessionId !== sessionId)) {
    if (await isSessionLive(tx, lease.sessionId, now)) others.push(lease);
    else await tx.delete(playbackLeases).where(eq(playbackLeases.id, lease.id));
  }
  const surplus = others.slice(maxStreams - 1);
  if (surplus[0] && surplus[0].heldUntil > now) {
    const waitS = (surplus[0].heldUntil.getTime() - now.getTime()) / 1000;
    throw refuse.tooMany(
      t(
        'This account is already playing on {count, plural, one {another device} other {# other devices}}. Stop one to watch here.',
        { count: maxStreams },
      ),
      waitS,
    );
  }
  return {
    id: all.find((lease) => lease.sessionId === sessionId)?.id ?? crypto.randomUUID(),
    idle: surplus.map(({ id }) => id),
  };
}

const NO_SOONER = sql`greatest(${playbackLeases.validUntil}, excluded.valid_until)`;

/** Opens the session's playlists for `validForS`, but takes no place and ends no other lease. A new one is the first to give way. */
export async function cueLease(tx: Tx, caller: Caller, terms: Terms): Promise<string> {
  const { userId, sessionId } = caller;
  const { id } = await findPlace(tx, caller, terms);
  const validUntil = secondsAfter(terms.now, terms.validForS);
  await tx
    .insert(playbackLeases)
    .values({ id, sessionId, userId, heldUntil: new Date(0), validUntil })
    .onConflictDoUpdate({ target: playbackLeases.sessionId, set: { validUntil: NO_SOONER } });
  return id;
}

const writeLease = preparedWrite(
  playbackLeases,
  (db, row: Slots<Required<typeof playbackLeases.$inferInsert>>) =>
    db
      .insert(playbackLeases)
      .values(row)
      .onConflictDoUpdate({
        target: playbackLeases.sessionId,
        set: { ticketId: row.ticketId, heldUntil: row.heldUntil, validUntil: NO_SOONER },
      }),
);

/**
 * Opens or renews the session's lease. A player that never renews, as a television's may not,
 * plays on for `validForS` unless its place is needed.
 */
export async function takeLease(tx: Tx, caller: Caller, terms: Terms): Promise<Lease> {
  const { userId, sessionId } = caller;
  const { now, validForS, ticketId } = terms;
  const { id, idle } = await findPlace(tx, caller, terms);
  if (idle.length > 0) await tx.delete(playbackLeases).where(inArray(playbackLeases.id, idle));
  const heldUntil = secondsAfter(now, HOLD_S);
  const validUntil = secondsAfter(now, validForS);
  await writeLease(tx, { id, sessionId, userId, ticketId, heldUntil, validUntil });
  return { id, heldUntil };
}

type Holder = { sessionId: string; now: Date };
type Renewal = Holder & Pick<Terms, 'ticketId'> & Record<'heldUntil' | 'validUntil', Date>;

const heldBy = ({ sessionId, now }: Slots<Holder>): SQL =>
  sql`session_id = ${sessionId} and held_until > ${now}`;

const extendHeld = preparedRows<Renewal, { id: string }>(
  ({ heldUntil, validUntil, ticketId, ...holder }) => sql`update playback_leases
    set held_until = ${heldUntil}, valid_until = greatest(valid_until, ${validUntil})
    where ${heldBy(holder)} and ticket_id is not distinct from ${ticketId} returning id`,
);

/** A place that is still held on the same ticket is nobody else's, so keeping it needs no lock. */
export async function renewLease(
  db: Db,
  { sessionId }: Caller,
  { now, validForS, ticketId }: Terms,
): Promise<Lease | undefined> {
  const [heldUntil, validUntil] = [secondsAfter(now, HOLD_S), secondsAfter(now, validForS)];
  const [held] = await extendHeld(db, { sessionId, now, ticketId, heldUntil, validUntil });
  return held && { id: held.id, heldUntil };
}

const findHeld = preparedRows<Holder>(
  (holder) => sql`select id from playback_leases where ${heldBy(holder)}`,
);

/** Whether the session has its place still, so that asking again only renews it. */
export const holdsLease = async (db: Db, sessionId: string, now: Date): Promise<boolean> =>
  (await findHeld(db, { sessionId, now })).length > 0;

/** Gives up the session's place. Its addresses go on working, as another tab may be using them. */
export async function releaseLease(tx: Tx, sessionId: string, now: Date): Promise<void> {
  await tx
    .update(playbackLeases)
    .set({ heldUntil: now })
    .where(eq(playbackLeases.sessionId, sessionId));
}

const readLasting = prepared((db, { id, now }: Slots<{ id: string; now: Date }>) =>
  db
    .select({ userId: users.id, role: users.role, staff: users.staff })
    .from(playbackLeases)
    .innerJoin(sessions, liveSessions(now, eq(sessions.id, playbackLeases.sessionId)))
    .innerJoin(users, and(eq(users.id, playbackLeases.userId), isNull(users.erasedAt)))
    .where(and(eq(playbackLeases.id, id), gt(playbackLeases.validUntil, now))),
);

/** Whose lease it is, while both it and its session last. */
export async function leaseHolder(
  db: Db,
  id: string,
  now: Date,
): Promise<Pick<Caller, 'userId' | 'role' | 'staff'> | undefined> {
  return (await readLasting(db, { id, now }))[0];
}

/** Those of the leases that still last, and whose holders may watch the item without being admins. */
export async function leasesThatOpen(
  db: Db,
  ids: string[],
  itemId: string,
  now: Date,
): Promise<string[]> {
  const holder = { userId: sql`${playbackLeases.userId}`, role: 'user' } as const;
  const rows = await db
    .select({ id: playbackLeases.id })
    .from(playbackLeases)
    .innerJoin(sessions, liveSessions(now, eq(sessions.id, playbackLeases.sessionId)))
    .innerJoin(items, eq(items.id, itemId))
    .where(
      and(
        sql`${playbackLeases.id} = any(${sql.param(ids)}::uuid[])`,
        gt(playbackLeases.validUntil, now),
        watchableBy(holder, now),
      ),
    );
  return rows.map(({ id }) => id);
}
