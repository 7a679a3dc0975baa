/** A bank debit is agreed to on the card page, and arrives or fails days later. */
import { phrase, say, type Phrase } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { Refused } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { withProblem } from '../../platform/languages';
import { kindOf } from './kinds';
import { mailUser, valuesOf } from './mails';
import { updateOrder } from './orders';
import type { Till } from './services';
import type { OrderRow } from './tables';

/** Longer than any debit takes, and renewed each time that the processor is asked. */
const HOLD_MS = 30 * 24 * 3_600_000;

/** Keeps the goods until the debit ends. Gives what the buyer must know if they are gone. */
async function keepGoods(tx: Tx, till: Till, order: OrderRow): Promise<Phrase | null> {
  try {
    await tx.transaction(async (attempt) => {
      if (await kindOf(order).reserve?.(attempt, till, order))
        await updateOrder(attempt, order, { heldUntil: new Date(till.now().getTime() + HOLD_MS) });
    });
    return null;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return phrase('{problem} If that is still so when your payment arrives, it will be refunded.', {
      problem: error.words,
    });
  }
}

/** Marks a locked order as waiting for its bank. */
export async function awaitDebit(tx: Tx, till: Till, order: OrderRow): Promise<void> {
  if (order.status !== 'pending') return;
  const problem = await keepGoods(tx, till, order);
  await updateOrder(tx, order, { settlingAt: till.now(), ...withProblem(problem) });
  if (order.settlingAt) return;
  await mailUser(tx, till, order.userId, () =>
    mails.waitingForBank({ ...valuesOf(order), problem: problem && say(problem) }, till.site),
  );
}
