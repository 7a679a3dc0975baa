/** A bank debit is agreed to on the card page, and arrives or fails days later. */
import type { Mail } from '../../accounts/mail';
import { Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { mailUser, priceInWords, TRANSACTIONS } from './mails';
import { updateOrder } from './orders';
import type { Till } from './services';
import type { OrderRow } from './tables';

/** Longer than any debit takes, and renewed each time that the processor is asked. */
const HOLD_MS = 30 * 24 * 3_600_000;

const settlingLetter = (till: Till, order: OrderRow): Omit<Mail, 'to'> => ({
  subject: `Waiting for your bank: ${order.title}`,
  paragraphs: [
    `Your payment of ${priceInWords(till, order)} is on its way, which can take several days. There is no need to pay again.`,
    order.problem ?? 'Your order is completed when it arrives, and we will write to you then.',
  ],
  facts: [['Order', order.id]],
  action: TRANSACTIONS,
});

export const debitFailedLetter = (order: OrderRow, problem: string): Omit<Mail, 'to'> => ({
  subject: `Your order was not completed: ${order.title}`,
  paragraphs: [problem, 'The order is closed, and nothing is being kept for you.'],
  facts: [['Order', order.id]],
  action: TRANSACTIONS,
});

/** Keeps the goods until the debit ends. Gives what the buyer must know if they are gone. */
async function keepGoods(tx: Tx, till: Till, order: OrderRow): Promise<string | null> {
  try {
    await tx.transaction(async (attempt) => {
      if (await kindOf(order).reserve?.(attempt, till, order))
        await updateOrder(attempt, order, { heldUntil: new Date(till.now().getTime() + HOLD_MS) });
    });
    return null;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return `${error.message} If that is still so when your payment arrives, it will be refunded.`;
  }
}

/** Marks a locked order as waiting for its bank. */
export async function awaitDebit(tx: Tx, till: Till, order: OrderRow): Promise<void> {
  if (order.status !== 'pending') return;
  const problem = await keepGoods(tx, till, order);
  const waiting = await updateOrder(tx, order, { settlingAt: till.now(), problem });
  if (!order.settlingAt) await mailUser(tx, till, order.userId, settlingLetter(till, waiting));
}
