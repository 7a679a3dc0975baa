/** A card page can be paid without our hearing of it, so an open one is closed before another payment starts. */
import { phrase, t, type Phrase } from '@houselights/contracts/i18n';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { refuse, type Refused } from '../../platform/http';
import { preparedRows, type Db, type Tx } from '../../platform/platform';
import { spoken, titleOf } from '../../platform/languages';
import { applyCardEvents, askProcessor, failOrder } from './cardEvents';
import { kindOf, type Subject } from './kinds';
import { lockOrder } from './locks';
import { getOwnOrder, isPaid, isSettling } from './orders';
import type { Till } from './services';
import { orders, type NewOrder, type OrderRow } from './tables';
import type { StepAside } from './waitingLine';

const REPLACED = phrase('A newer checkout took its place.');

const stillSettling = (order: OrderRow): Refused =>
  refuse.because(
    'paymentSettling',
    t(
      'Your earlier payment ({title}) is still on its way from your bank, which can take several days. There is no need to pay again.',
      { title: spoken(titleOf(order)) },
    ),
  );

const justOpened = (): Refused =>
  refuse.because(
    'paymentOpen',
    t('Another payment for this has just been started. Finish that one, or try again.'),
  );

const listUnpaid = preparedRows<{ userId: string }, { id: string }>(
  ({ userId }) => sql`select id from orders where user_id = ${userId} and status = 'pending'`,
);

/** Nearly every buyer has none, and asking for whole rows would cost more even so. */
async function unpaidOf(db: Db, userId: string): Promise<OrderRow[]> {
  const ids = (await listUnpaid(db, { userId })).map(({ id }) => id);
  return ids.length > 0
    ? db
        .select()
        .from(orders)
        .where(and(inArray(orders.id, ids), eq(orders.status, 'pending')))
    : [];
}

/** The buyer's other unpaid orders for the same item or recipient, or for any plan or top-up. */
async function rivalsOf(db: Db, draft: NewOrder): Promise<OrderRow[]> {
  const { userId, key, kind, itemId = null, payeeId = null } = draft;
  return (await unpaidOf(db, userId)).filter(
    (open) =>
      open.key !== key &&
      open.kind === kind &&
      open.itemId === itemId &&
      (itemId !== null || open.payeeId === payeeId),
  );
}

/** Days of waiting for one gift or top-up, of which the buyer has been told, do not bar a different one. */
const mayRunBeside = (earlier: OrderRow, draft: NewOrder): boolean =>
  isSettling(earlier) &&
  kindOf(draft).repeatable === true &&
  (draft.method !== earlier.method || draft.amount !== earlier.amount);

/** Fails an order unless it has gained a card page or a debit since it was read. Gives it as it then stands. */
export const failIfUnchanged = (till: Till, read: OrderRow, problem: Phrase): Promise<OrderRow> =>
  till.db.transaction(async (tx) => {
    const order = await lockOrder(tx, read);
    if (order.cardSessionId === read.cardSessionId && !isSettling(order))
      await failOrder(tx, till, order, problem);
    return getOwnOrder(tx, order.userId, order.id);
  });

/**
 * Closes an order's card page for good, and gives the order as it then stands: paid, settling, or
 * failed with `problem`. Null when the processor cannot be asked, and then nothing has changed.
 */
export async function giveUp(
  till: Till,
  order: OrderRow,
  problem: Phrase,
): Promise<OrderRow | null> {
  if (order.status !== 'pending') return order;
  if (order.cardSessionId) {
    const events = await till.cards?.close(order.cardSessionId, order.id).catch((err: unknown) => {
      till.log.warn({ err, orderId: order.id }, 'A card page could not be closed');
    });
    if (!events) return null;
    await applyCardEvents(till, events);
  }
  return failIfUnchanged(till, order, problem);
}

/** Lets a new order go ahead only when no earlier one for the same thing has been paid, or still can be. */
export async function closeEarlierPayments(
  till: Till,
  draft: NewOrder,
  aside: StepAside = (slow) => slow(),
): Promise<void> {
  for (const open of await rivalsOf(till.db, draft)) {
    if (mayRunBeside(open, draft)) continue;
    const order = await aside(() => giveUp(till, open, REPLACED));
    if (!order) {
      throw refuse.because(
        'paymentUnchecked',
        t(
          'We can’t tell right now whether your earlier card payment for this went through, so a second was not started. Try again in a few minutes.',
        ),
      );
    }
    if (isSettling(order)) throw stillSettling(order);
    if (isPaid(order)) {
      const reason = kindOf(order).stocked && !order.shipment ? 'alreadyOwned' : 'alreadyPaid';
      throw refuse.because(
        reason,
        t('Your earlier card payment went through ({title}), so a second was not started.', {
          title: spoken(titleOf(order)),
        }),
      );
    }
  }
}

/** Under the buyer's lock, for orders that began after `closeEarlierPayments` had looked. */
export async function requireNoOpenPayment(tx: Tx, till: Till, draft: NewOrder): Promise<void> {
  for (const open of await rivalsOf(tx, draft)) {
    if (mayRunBeside(open, draft)) continue;
    const order = await lockOrder(tx, open);
    if (order.cardSessionId) throw justOpened();
    // The page of an order that has failed is given to nobody.
    await failOrder(tx, till, order, REPLACED);
  }
}

/**
 * Finds a payment for what is sold only once, so that its quote is refused as owned. Looking at a
 * price closes no card page. What can be bought again is left to the payment, whose refusal is seen.
 */
export async function lookBeforeQuoting(
  till: Till,
  userId: string,
  subject: Subject,
): Promise<void> {
  if (!('itemId' in subject)) return;
  for (const open of await unpaidOf(till.db, userId)) {
    if (open.kind !== 'item' || open.itemId !== subject.itemId || open.shipment) continue;
    await askProcessor(till, open);
    const order = await getOwnOrder(till.db, userId, open.id);
    if (isSettling(order)) throw stillSettling(order);
  }
}
