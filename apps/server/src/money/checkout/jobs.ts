import { phrase } from '@houselights/contracts/i18n';
import { and, eq, isNull, lte, or } from 'drizzle-orm';
import type { CardGateway } from '../cards';
import { applyCardEvents } from './cardEvents';
import { giveUp } from './openPayments';
import { CARD_SESSION_MS } from './place';
import { mailOwedReceipts } from './receipts';
import { renewPlans } from './renewals';
import { cardCancellations, cardRefunds, checkoutSweep, owedReceipts, type Till } from './services';
import { releaseLapsedHolds } from './stock';
import { orders } from './tables';

/** How often a bank debit is asked after, in case its webhook is lost. */
const DEBIT_CHECK_MS = 3_600_000;

/** An order stays open for as long as the processor cannot say what became of it. */
async function closeAbandoned(till: Till): Promise<void> {
  const ago = (ms: number): Date => new Date(till.now().getTime() - ms);
  const overdue = and(
    eq(orders.status, 'pending'),
    lte(orders.createdAt, ago(CARD_SESSION_MS)),
    or(isNull(orders.settlingAt), lte(orders.settlingAt, ago(DEBIT_CHECK_MS))),
  );
  for (const order of await till.db.select().from(orders).where(overdue)) {
    if (till.cards) await giveUp(till, order, phrase('No payment arrived in time.'));
    else {
      const problem = phrase('Card payments were switched off before this one was confirmed.');
      await applyCardEvents(till, [{ type: 'failed', orderId: order.id, problem }]);
    }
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
  jobs.handle(cardRefunds, async ({ paymentId, part }, { lastAttempt }) => {
    try {
      await processor().refund(paymentId, part);
    } catch (error) {
      if (lastAttempt)
        await applyCardEvents(till, [{ type: 'alert', paymentId, alert: 'refundFailed' }]);
      throw error;
    }
  });
  jobs.handle(
    checkoutSweep,
    async () => {
      await releaseLapsedHolds(till.db, till.now());
      await renewPlans(till);
      await closeAbandoned(till);
    },
    '* * * * *',
  );
  jobs.handle(owedReceipts, () => mailOwedReceipts(till), '* * * * *');
}
