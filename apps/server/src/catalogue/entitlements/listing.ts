/** One person's ways in, as staff see and remove them. */
import { PERSON_ROWS, type PersonAccess } from '@houselights/contracts/support';
import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { items, shows } from '../items';
import { revokeByTicket } from './service';
import { entitlements } from './tables';

export async function accessOf(db: Db, userId: string, now: Date): Promise<PersonAccess[]> {
  const rows = await db
    .select({ way: entitlements, title: items.title, status: items.status, state: shows.state })
    .from(entitlements)
    .innerJoin(items, eq(items.id, entitlements.itemId))
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(eq(entitlements.userId, userId))
    .orderBy(desc(entitlements.grantedAt), entitlements.id)
    .limit(PERSON_ROWS);
  return rows.map(({ way, title, status, state }) => {
    const runOut = way.expiresAt && way.expiresAt <= now ? 'runOut' : null;
    return {
      _id: way.id,
      title,
      source: way.source,
      hours: way.accessHours,
      endsAt: way.expiresAt?.toISOString() ?? null,
      obstacle: state === 'cancelled' ? state : status === 'draft' ? 'takenDown' : runOut,
      grantedAt: way.grantedAt.toISOString(),
    };
  });
}

/** Ends one way in, also for a guest who shares its ticket. Gives the item, or nothing if it had gone. */
export async function removeAccess(
  tx: Tx,
  userId: string,
  id: string,
): Promise<string | undefined> {
  const [way] = await tx
    .delete(entitlements)
    .where(and(eq(entitlements.id, id), eq(entitlements.userId, userId)))
    .returning();
  if (way?.ticketId) await revokeByTicket(tx, [way.ticketId], [way.itemId]);
  return way?.itemId;
}

/** Moves what was given with no ticket from a guest to their account. */
export async function moveGrants(tx: Tx, fromUserId: string, userId: string): Promise<void> {
  const given = await tx
    .delete(entitlements)
    .where(and(eq(entitlements.userId, fromUserId), isNull(entitlements.ticketId)))
    .returning();
  if (given.length > 0)
    await tx
      .insert(entitlements)
      .values(given.map((way) => ({ ...way, userId })))
      .onConflictDoNothing();
}
