/** The chain is read often only while somebody waits for it: a provider counts every call. */
import { and, eq, gt, isNull, lt, or, sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../../platform/platform';
import { chainAddresses, chainTransfers, withdrawals } from './tables';

/** After a look at the wallet, its address is in every reading for this long. */
const WATCHED_MS = 30 * 60 * 1000;
/** An open wallet page asks every few seconds, so one that has been silent this long is closed. */
const LOOKING_MS = 30_000;
/** A transfer that has not moved in this long is waiting for the operator, or for cheaper gas. */
const STALLED_MS = 5 * 60 * 1000;

const { watchedUntil } = chainAddresses;
const watchedFrom = (now: Date, agoMs: number): Date =>
  new Date(now.getTime() - agoMs + WATCHED_MS);

/** Notes that the user is looking at their wallet. */
export async function watchAddressOf(db: Db, userId: string, now: Date): Promise<void> {
  const unnoted = or(isNull(watchedUntil), lt(watchedUntil, watchedFrom(now, LOOKING_MS / 2)));
  await db
    .update(chainAddresses)
    .set({ watchedUntil: watchedFrom(now, 0) })
    .where(and(eq(chainAddresses.userId, userId), unnoted));
}

/** Whether a wallet page is open, or a withdrawal or a sweep is under way. It asks no node. */
export async function somebodyWaits(db: Db, now: Date): Promise<boolean> {
  const lately = new Date(now.getTime() - STALLED_MS);
  const looking = gt(watchedUntil, watchedFrom(now, LOOKING_MS));
  const queued = and(eq(withdrawals.state, 'queued'), gt(withdrawals.createdAt, lately));
  const sent = and(eq(chainTransfers.state, 'open'), gt(chainTransfers.signedAt, lately));
  const found = await rowsOf(
    db,
    sql`select 1 from ${chainAddresses} where ${looking}
      union all select 1 from ${withdrawals} where ${queued}
      union all select 1 from ${chainTransfers} where ${sent} limit 1`,
  );
  return found.length > 0;
}
