/** What an admin does to one order. */
import { cardStep } from '@houselights/contracts/charges';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { eq } from 'drizzle-orm';
import { findUser } from '../../accounts/users';
import { refuse } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import type { Tx } from '../../platform/platform';
import { amountInWords } from '../statement';
import { kindOf } from './kinds';
import { leftOf, orderLinesOf } from './lines';
import { lockOrder } from './locks';
import { mailUser, parcelOf, valuesOf } from './mails';
import { ASSET_OF, findOrder, isPaid, ticketsIn, updateOrder } from './orders';
import { requireRefundCovered } from './postings';
import { EVERYTHING, refund, type Extent } from './refunds';
import type { Till } from './services';
import { owedRefunds, type OrderRow } from './tables';

async function lockById(tx: Tx, orderId: string): Promise<OrderRow> {
  const found = await findOrder(tx, orderId);
  if (!found) throw refuse.notFound(t('That order was not found.'));
  return lockOrder(tx, found);
}

/** A part of an order: an amount in the base units that paid for it, some of its lines, or some of its tickets. */
export type RefundPart = ({ amount: bigint } | { lineIds: string[] } | { tickets: number }) & {
  /** The same key refunds once. */
  key: string;
  /** What the caller believes to have been refunded so far. */
  refundedSoFar?: bigint | undefined;
};

/** Refuses a part that the locked order does not have. Null for a repeat. */
async function extentOf(
  tx: Tx,
  { site }: Till,
  order: OrderRow,
  part: RefundPart,
): Promise<Extent | null> {
  const words = (amount: bigint): string =>
    amountInWords(ASSET_OF[order.method], amount, site.tokenSymbol);
  const asked =
    'tickets' in part
      ? `tickets:${part.tickets}`
      : String('amount' in part ? part.amount : [...part.lineIds].sort());
  if (Object.hasOwn(order.refundKeys, part.key)) {
    if (order.refundKeys[part.key] === asked) return null;
    throw refuse.because('keyReused', t('That Idempotency-Key was used for a different request.'));
  }
  if (order.status === 'refunded')
    throw refuse.conflict(t('This order has been refunded in full.'));
  if ((part.refundedSoFar ?? order.refundedAmount) !== order.refundedAmount) {
    throw refuse.because(
      'orderChanged',
      t('This order has changed: {amount} of it has been refunded by now. Look at it again.', {
        amount: words(order.refundedAmount),
      }),
    );
  }
  await updateOrder(tx, order, { refundKeys: { ...order.refundKeys, [part.key]: asked } });
  if ('amount' in part) {
    const step = BigInt(order.method === 'card' ? cardStep() : 1);
    const fault =
      part.amount > leftOf(order)
        ? t('Only {amount} is left to refund.', { amount: words(leftOf(order)) })
        : part.amount % step > 0n &&
          t('A card is refunded in steps of {amount}.', { amount: words(step) });
    if (fault) throw refuse.conflict(fault, { amount: fault });
    return part;
  }
  if ('tickets' in part) {
    const left = ticketsIn(order);
    if (left === 0)
      throw refuse.conflict(t('This order has no tickets that can be refunded alone.'));
    if (part.tickets > left)
      throw refuse.conflict(
        t('{left, plural, one {Only # is left.} other {Only # are left.}}', { left }),
      );
    return part.tickets === left ? EVERYTHING : { tickets: part.tickets };
  }
  const lines = await orderLinesOf(tx, order.id);
  for (const lineId of part.lineIds) {
    const line = lines.find(({ id }) => id === lineId);
    if (!line) throw refuse.notFound(t('That line is not in this order.'));
    if (line.reversedBy)
      throw refuse.conflict(
        t('{title} has been refunded already.', { title: spoken(titleOf(line)) }),
      );
  }
  return { lines: ({ id }) => part.lineIds.includes(id) };
}

export async function refundOrder(
  tx: Tx,
  till: Till,
  orderId: string,
  part?: RefundPart,
): Promise<void> {
  const order = await lockById(tx, orderId);
  const extent = part ? await extentOf(tx, till, order, part) : EVERYTHING;
  if (!extent || order.status === 'refunded') return;
  // A free ticket can be taken back, but a change of plan that costs nothing yet cannot.
  if (!isPaid(order) || (order.amount === 0n && !kindOf(order).stocked))
    throw refuse.conflict(t('Nothing was paid for this order.'));
  if (order.cardAlert === 'disputed')
    throw refuse.conflict(t('This payment is disputed. The bank decides where it goes.'));
  if (order.method !== 'card' && order.amount > 0n && till.site.tokens === false) {
    throw refuse.conflict(t('This was not paid by card, and this site now takes only cards.'));
  }
  if (order.method !== 'card' && !(await findUser(tx, order.userId))) {
    throw refuse.conflict(t('The buyer’s account is deleted, so it has no wallet to refund to.'));
  }
  const made = await refund(tx, till, order, null, extent);
  if (made) await requireRefundCovered(tx, made, till.site.tokenSymbol);
}

export async function markShipped(tx: Tx, till: Till, orderId: string): Promise<void> {
  const order = await lockById(tx, orderId);
  if (order.status === 'shipped') return;
  if (order.status !== 'paid' || !order.shipment)
    throw refuse.conflict(t('Only a paid order of physical goods can be shipped.'));
  if ((await tx.$count(owedRefunds, eq(owedRefunds.orderId, order.id))) > 0)
    throw refuse.conflict(t('Refunds are still being made. Try again in a few minutes.'));
  await updateOrder(tx, order, { status: 'shipped' });
  const parcel = parcelOf(order.shipment);
  await mailUser(tx, till, order.userId, () => mails.shipped({ ...valuesOf(order), ...parcel }));
}
