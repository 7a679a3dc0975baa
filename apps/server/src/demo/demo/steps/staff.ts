import { STAFF_ROLES } from '@houselights/contracts/staff';
import { and, eq } from 'drizzle-orm';
import { sentMails } from '../../../accounts/mail/tables';
import { createGuest, createUser, getUser } from '../../../accounts/users';
import { items } from '../../../catalogue/items';
import { sandboxId } from '../../../money/cards';
import { draftOrder, orders, submitOrder, type Till } from '../../../money/checkout';
import type { Tx } from '../../../platform/platform';
import { payInThePast, tillOfThePast } from '../pastOrders';
import { daysFrom, demoId, type SeedStep } from '../seed';

export const DEMO_STAFF_IDS = STAFF_ROLES.map((role) => demoId('user', role));
const MISTYPED = 'noor@exmaple.example';

/** They share the other demo accounts' password. */
async function hire(tx: Tx, now: Date): Promise<void> {
  const { passwordHash } = await getUser(tx, demoId('user', 'admin'));
  for (const role of STAFF_ROLES) {
    await createUser(tx, {
      id: demoId('user', role),
      email: `${role}@example.com`,
      userName: `house_${role}`,
      staff: [role],
      passwordHash,
      interestsAsked: true,
      confirmedAt: now,
    });
  }
}

/** A guest who mistyped their address, so never got the link, and left a second order unfinished. */
async function lockOutAGuest(tx: Tx, till: Till, now: Date): Promise<void> {
  const [first, second] = await tx
    .select()
    .from(items)
    .where(and(eq(items.kind, 'video'), eq(items.access, 'paid'), eq(items.status, 'published')))
    .orderBy(items.title)
    .limit(2);
  if (!first || !second) return;
  const at = daysFrom(now, -1);
  const { id: userId } = await createGuest(tx, { email: MISTYPED, createdAt: now });
  const buying = (itemId: string) =>
    ({ subject: { kind: 'item', itemType: 'video', itemId }, method: 'card' }) as const;
  await payInThePast(tx, till, { ...buying(first.id), userId, at });
  await tx.insert(sentMails).values({
    userId,
    recipient: MISTYPED,
    recipientKey: MISTYPED,
    subject: `Your receipt: ${first.title}`,
    state: 'failed',
    problem: '550 No such domain',
    at,
  });
  const here = tillOfThePast(tx, till, now);
  const draft = await draftOrder(here, userId, buying(second.id));
  const { id } = await submitOrder(tx, here, { ...draft, key: 'demo:unfinished' });
  await tx
    .update(orders)
    .set({ cardSessionId: sandboxId(id) })
    .where(eq(orders.id, id));
}

export const staffStep = (till: Till): SeedStep => ({
  name: 'staff',
  prepare: () => async (tx) => {
    await hire(tx, till.now());
    if (till.cards?.kind === 'sandbox') await lockOutAGuest(tx, till, till.now());
  },
});
