import { and, eq, lte } from 'drizzle-orm';
import type { CardGateway } from '../cards';
import { applyCardEvents, askProcessor } from './cardEvents';
import { CARD_SESSION_MS } from './place';
import { renewPlans } from './renewals';
import { cardCancellations, cardRefunds, checkoutSweep, type Till } from './services';
import { lockStock, releaseHolds } from './stock';
import { orders } from './tables';

async function releaseLapsedHolds({ db, now }: Till): Promise<void> {
  const lapsed = lte(orders.heldUntil, now());
  for (const { itemId } of await db
    .selectDistinct({ itemId: orders.itemId })
    .from(orders)
    .where(lapsed)) {
    await db.transaction(async (tx) => {
      await lockStock(tx, String(itemId));
      await releaseHolds(tx, String(itemId), lapsed);
    });
  }
}

async function closeAbandoned(till: Till): Promise<void> {
  const begunBefore = new Date(till.now().getTime() - CARD_SESSION_MS);
  const abandoned = and(eq(orders.status, 'pending'), lte(orders.createdAt, begunBefore));
  for (const order of await till.db.select().from(orders).where(abandoned)) {
    await askProcessor(till, order);
    await applyCardEvents(till, [
      { type: 'failed', orderId: order.id, problem: 'No payment arrived in time.' },
    ]);
  }
}

export function handleCheckoutJobs(till: Till): void {
  const { jobs } = till;
  const processor = (): CardGateway => {
    if (till.cards) return till.cards;
    throw new Error('Cards are switched off: set STRIPE_SECRET_KEY again.');
  };
  jobs.handle(cardCancellations, ({ subscriptionId }) =>
    processor().endSubscription(subscriptionId),
  );
  jobs.handle(cardRefunds, async ({ paymentId }, { lastAttempt }) => {
    try {
      await processor().refund(paymentId);
    } catch (error) {
      if (lastAttempt)
        await applyCardEvents(till, [{ type: 'alert', paymentId, alert: 'refundFailed' }]);
      throw error;
    }
  });
  jobs.handle(
    checkoutSweep,
    async () => {
      await releaseLapsedHolds(till);
      await renewPlans(till);
      await closeAbandoned(till);
    },
    '* * * * *',
  );
}
