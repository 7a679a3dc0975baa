/** What happens by the clock. Every step may be cut off, or run in two processes at once. */
import { and, eq, isNull, lt, lte, or } from 'drizzle-orm';
import { lockUser } from '../../accounts/users';
import { Refused } from '../../platform/http';
import type { Queue } from '../../platform/platform';
import { accounts, balanceOf } from '../ledger';
import { bookTransfer } from './books';
import { ofUser, refreshAccount } from './connecting';
import { readMovements } from './movements';
import { sendTransfer } from './sending';
import { DAY_MS, roundAt, type Payer } from './settings';
import { cardTransfers, connectAccounts, type AccountRow } from './tables';

export const payoutSweep: Queue<object> = {
  name: 'payout-sweep',
  retries: 0,
  retryDelayS: 1,
  timeLimitS: 3600,
};

const dueSince = (round: Date, now: Date) =>
  or(lt(connectAccounts.roundAt, round), lte(connectAccounts.retryAt, now));

/** The account's turn is used up in the transaction that books its transfer. */
async function takeTurn(payer: Payer, account: AccountRow, round: Date): Promise<void> {
  const { db, now, settings } = payer;
  const { userId } = account;
  const leastCents = settings.minimumCents;
  if ((await balanceOf(db, accounts.user(userId, 'cents'))) >= leastCents)
    await refreshAccount(payer, account);
  const booked = await db.transaction(async (tx) => {
    await lockUser(tx, userId);
    const [turn] = await tx
      .update(connectAccounts)
      .set({ roundAt: now(), retryAt: null })
      .where(and(ofUser(userId), dueSince(round, now())))
      .returning();
    if (!turn) return null;
    return tx
      .transaction((attempt) => bookTransfer(attempt, payer, userId, { leastCents }))
      .catch((error: unknown) => {
        if (error instanceof Refused) return null;
        throw error;
      });
  });
  if (booked) await sendTransfer(payer, booked.id);
}

/** Transfers under way are seen to their end even when Connect has been turned off. */
export async function sweepPayouts(payer: Payer, signal?: AbortSignal): Promise<void> {
  const { db, log, now, settings } = payer;
  /** One account's trouble must not hold up the others. The next sweep tries again. */
  async function step(work: () => Promise<unknown>): Promise<void> {
    signal?.throwIfAborted();
    await work().catch((err: unknown) => log.warn({ err }, 'A step of the payouts failed'));
  }
  const open = await db.select().from(cardTransfers).where(eq(cardTransfers.status, 'sending'));
  for (const { id } of open) await step(() => sendTransfer(payer, id));
  await step(() => readMovements(payer));
  if (!settings.connect) return;
  const round = roundAt(settings.schedule, now());
  if (round) {
    for (const account of await db.select().from(connectAccounts).where(dueSince(round, now())))
      await step(() => takeTurn(payer, account, round));
  }
  const { checkedAt } = connectAccounts;
  const stale = or(isNull(checkedAt), lte(checkedAt, new Date(now().getTime() - DAY_MS)));
  for (const account of await db.select().from(connectAccounts).where(stale))
    await step(() => refreshAccount(payer, account));
}
