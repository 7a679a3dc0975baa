import { and, eq, inArray, notInArray, sql, type SQL } from 'drizzle-orm';
import { getUser, users, type UserFieldSource } from '../../accounts/users';
import { moveGrants } from '../../catalogue/entitlements';
import type { Db, Tx } from '../../platform/platform';
import { adoptedKeyPrefix, orders } from '../checkout';
import { transactions } from '../statement';
import { adoptTickets } from '../tickets';

/** A condition on `users`: something that they paid for or were given is in no account yet. */
export const holdsAlone: SQL = sql`(
  exists (select from orders where user_id = users.id and status not in ('pending', 'failed'))
  or exists (select from tickets where holder_id = users.id)
  or exists (select from tickets where giver_id = users.id)
  or exists (select from entitlements where user_id = users.id and ticket_id is null))`;

export const guestFields =
  (db: Db): UserFieldSource =>
  async (userId, { email, guestKey, adoptedBy }) => {
    if (!guestKey) return {};
    const holding = (await db.$count(users, and(eq(users.id, userId), holdsAlone))) > 0;
    return { guest: { email, holding, adopted: adoptedBy !== null && !holding } };
  };

/** An open payment stays with the browser that waits for it, and gets a receipt of its own. */
async function adoptOrders(tx: Tx, guestId: string, userId: string): Promise<void> {
  const open = ['pending', 'failed'] as const;
  await tx
    .update(orders)
    // The account may have used the same key.
    .set({ userId, key: sql`${adoptedKeyPrefix(guestId)} || ${orders.key}` })
    .where(and(eq(orders.userId, guestId), notInArray(orders.status, [...open])));
  const staying = tx
    .select({ ref: sql<string>`'order:' || ${orders.id}` })
    .from(orders)
    .where(and(eq(orders.userId, guestId), inArray(orders.status, open)));
  await tx
    .update(transactions)
    .set({ userId })
    .where(
      and(
        eq(transactions.userId, guestId),
        notInArray(transactions.ref, staying),
        // A host who bought from themselves as a guest has a line under the same name.
        sql`not exists (select from transactions own where own.user_id = ${userId} and own.ref = transactions.ref)`,
      ),
    );
}

/** Gives the account all that guests have bought or claimed under its address. Safe to repeat. */
export async function adoptGuests(tx: Tx, userId: string, now: Date): Promise<void> {
  const { emailKey } = await getUser(tx, userId);
  if (!emailKey) return;
  const guests = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.guestKey, emailKey), holdsAlone))
    .orderBy(users.id)
    .for('no key update');
  for (const { id } of guests) {
    await adoptOrders(tx, id, userId);
    await adoptTickets(tx, id, userId, now);
    await moveGrants(tx, id, userId);
    await tx.update(users).set({ adoptedBy: userId }).where(eq(users.id, id));
  }
}
