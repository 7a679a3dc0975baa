/**
 * A frame gets no cookies, and a window that has been to a card page cannot reach its opener. So the
 * frame makes up a key, its viewer approves that in our window, and the frame asks the server with it.
 */
import { and, eq, or } from 'drizzle-orm';
import { liveSessions, sessions } from '../../accounts/sessions';
import { isGuest, users } from '../../accounts/users';
import { takeTurns, type Caller } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { embedPasses } from './tables';

interface Pass {
  digest: string;
  itemId: string;
}

/** A session has one pass for an item, so approving another frame ends the last. */
export async function grantPass(
  tx: Tx,
  { digest, itemId }: Pass,
  sessionId: string,
): Promise<void> {
  await takeTurns(tx, `embed passes:${itemId}`);
  const replaced = or(eq(embedPasses.digest, digest), eq(embedPasses.sessionId, sessionId));
  await tx.delete(embedPasses).where(and(eq(embedPasses.itemId, itemId), replaced));
  await tx.insert(embedPasses).values({ digest, itemId, sessionId });
}

/** Who approved it, while their session lasts. Use them for this item's playback and nothing else. */
export async function passHolder(
  db: Db,
  { digest, itemId }: Pass,
  now: Date,
): Promise<Caller | null> {
  const [found] = await db
    .select({ user: users, sessionId: sessions.id })
    .from(embedPasses)
    .innerJoin(sessions, liveSessions(now, eq(sessions.id, embedPasses.sessionId)))
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(embedPasses.digest, digest), eq(embedPasses.itemId, itemId)));
  if (!found) return null;
  const { user, sessionId } = found;
  const { id: userId, role, staff, linkedArtistId } = user;
  return { userId, role, staff, linkedArtistId, sessionId, guest: isGuest(user) };
}
