import { and, desc, eq, inArray, isNotNull, isNull, lt, not, sql } from 'drizzle-orm';
import { anonymiseUser, users } from '../../accounts/users';
import type { ServerModule } from '../../platform/http';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { mailReceipt, orderLinesOf, orders, type Till } from '../checkout';
import { hasTickets } from '../tickets';
import { adoptGuests, holdsAlone } from './adopt';

export const guestSweep: Queue<object> = {
  name: 'guest-sweep',
  retries: 0,
  retryDelayS: 1,
  timeLimitS: 900,
};
const EMPTY_HANDED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const SWEPT_AT_ONCE = 2000;
const RECEIPTS_RESENT = 20;

const isPaying = sql`exists (select from orders where user_id = users.id and status = 'pending')`;
const hasNothingOfTheirOwn = and(isNotNull(users.guestKey), not(holdsAlone), not(isPaying));

/** What becomes of guests' orders and tickets. The calls that make and correct a guest are `signIn`'s. */
export function guestsModule({ db, events, jobs, now }: Platform, till: Till): ServerModule {
  async function erase(tx: Tx, guestId: string): Promise<void> {
    await events.emit(tx, 'accountErasing', { userId: guestId });
    await anonymiseUser(tx, guestId, now());
  }

  events.on('mailboxProven', (tx, { userId }) => adoptGuests(tx, userId, now()));

  events.on('guestEmailCorrected', async (tx, { userId }) => {
    const paid = await tx
      .select()
      .from(orders)
      .where(and(eq(orders.userId, userId), inArray(orders.status, ['paid', 'shipped'])))
      .orderBy(desc(orders.createdAt))
      .limit(RECEIPTS_RESENT);
    for (const order of paid)
      await mailReceipt(tx, till, order, await orderLinesOf(tx, order.id), order.createdAt);
  });

  events.on('accountErasing', async (tx, { userId }) => {
    const adopted = await tx
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.adoptedBy, userId), hasNothingOfTheirOwn))
      .orderBy(users.id)
      .for('no key update');
    for (const { id } of adopted) await erase(tx, id);
  });

  jobs.handle(
    guestSweep,
    async () => {
      const due = and(
        hasNothingOfTheirOwn,
        isNull(users.adoptedBy),
        not(hasTickets(sql`users.id`)),
        lt(users.createdAt, new Date(now().getTime() - EMPTY_HANDED_KEPT_MS)),
      );
      const found = await db.select({ id: users.id }).from(users).where(due).limit(SWEPT_AT_ONCE);
      for (const { id } of found) {
        await db.transaction(async (tx) => {
          const guest = eq(users.id, id);
          // Asked again under the buyer's lock, since a payment may just have begun.
          await tx.select({ id: users.id }).from(users).where(guest).for('no key update');
          if (await tx.$count(users, and(guest, due))) await erase(tx, id);
        });
      }
    },
    '47 * * * *',
  );

  return { name: 'guests', routes: [] };
}
