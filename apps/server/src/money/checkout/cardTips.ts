import type { CardTip } from '@houselights/contracts/chat';
import type { Order } from '@houselights/contracts/checkout';
import type { CodeProof } from '@houselights/contracts/signIn';
import { and, eq } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import type { Db } from '../../platform/platform';
import { toOrderFor } from './orders';
import { placeOrder } from './place';
import type { Till } from './services';
import { orders } from './tables';

interface ShowTip extends CardTip {
  userId: string;
  showId: string;
}

/** Opens a card page for a tip, once for each key. The caller checks that the user may speak in the room. */
export async function tipByCard(
  till: Till,
  { userId, showId, cents, text }: ShowTip,
  { key, returnTo, proof }: { key: string; returnTo: string | undefined; proof: CodeProof },
): Promise<Order> {
  const subject = { kind: 'donation', recipientId: showId, cents, tip: true } as const;
  const payment = { subject, method: 'card', message: text, returnTo } as const;
  return toOrderFor(userId, await placeOrder(till, userId, key, payment, proof));
}

/** The tip that an order is, if it is one by card. */
export async function cardTipOf(db: Db, orderId: string): Promise<ShowTip | undefined> {
  const [found] = await db
    .select({
      userId: orders.userId,
      showId: items.id,
      amount: orders.amount,
      text: orders.message,
    })
    .from(orders)
    .innerJoin(items, and(eq(items.id, orders.itemId), eq(items.kind, 'program')))
    .where(and(eq(orders.id, orderId), eq(orders.kind, 'donation'), eq(orders.method, 'card')));
  if (!found) return undefined;
  const { amount, text, ...who } = found;
  return { ...who, cents: Number(amount), text: text ?? '' };
}
