import { answers } from '@houselights/contracts/answers';
import type { OrderStatus } from '@houselights/contracts/checkout';
import { phrase, t, type Phrase } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { getUser, requireNoInterest, users } from '../../accounts/users';
import { describeAct, type Act } from '../../catalogue/audit';
import {
  applyCardEvent,
  mailReceipt,
  orderLinesOf,
  orders,
  toCharge,
  type OrderRow,
} from '../../money/checkout';
import { idParams, refuse, route, type Caller, type Route } from '../../platform/http';
import { titleOf } from '../../platform/languages';
import type { Db, Tx } from '../../platform/platform';
import { FOR_SUPPORT, mailsKey, STAFF_MAILS, type Desk } from './desk';
import { isCheckable } from './file';
import { requireMayHelp } from './person';

const STATUSES: Record<OrderStatus, Phrase> = {
  pending: phrase('Unfinished'),
  failed: phrase('Failed'),
  paid: phrase('Paid'),
  shipped: phrase('Shipped'),
  refunded: phrase('Refunded'),
};

async function getOrder(db: Db, id: string): Promise<OrderRow> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order) throw refuse.notFound(t('That order was not found.'));
  return order;
}

/** What to log of an act on an order. Its amount is what the act refunded, or else the order's. */
function actOnOrder(before: OrderRow, after: OrderRow): Act {
  const refunded = after.refundedAmount - before.refundedAmount;
  return {
    subject: titleOf(after),
    personId: after.userId,
    amount: toCharge(refunded > 0n ? { method: after.method, amount: refunded } : after),
    ...(before.status !== after.status && {
      changes: [
        { what: phrase('Status'), from: STATUSES[before.status], to: STATUSES[after.status] },
      ],
    }),
  };
}

/** Does something to an order, and says what to log of it. */
export async function changeOrder(
  tx: Tx,
  caller: Caller,
  id: string,
  work: () => Promise<void>,
): Promise<Act> {
  // The buyer's lock comes first, and keeps another refund out of this one's amount.
  const { userId } = await getOrder(tx, id);
  requireNoInterest(caller, userId === caller.userId);
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
  const before = await getOrder(tx, id);
  await work();
  return actOnOrder(before, await getOrder(tx, id));
}

export function orderRoutes({ db, log, limits, checkout: { till } }: Desk): Route[] {
  async function check({ cardSessionId }: OrderRow): Promise<void> {
    if (!till.cards) throw refuse.conflict(t('This site no longer takes cards.'));
    const events = await till.cards.read(String(cardSessionId)).catch((err: unknown) => {
      log.warn({ err }, 'The card processor could not be read');
      throw refuse.unavailable(
        t('The card processor did not answer, so nothing has changed. Try again.'),
      );
    });
    for (const event of events) await db.transaction((tx) => applyCardEvent(tx, till, event));
  }

  return [
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: '/api/admin/orders/:id/check',
      summary: 'Check an order with the card processor',
      answer: answers.orderChecked,
      note: 'A payment that the site had not heard of is honoured, or refunded if it no longer can be.',
      params: idParams,
      async handler({ params: { id }, request }) {
        const before = await getOrder(db, id);
        if (isCheckable(before)) await check(before);
        const after = await getOrder(db, id);
        describeAct(request, actOnOrder(before, after));
        return { data: { status: after.status } };
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: '/api/admin/orders/:id/receipt',
      summary: 'Send a receipt again',
      answer: answers.done,
      note: 'A guest’s has a new link that logs them in.',
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        const order = await getOrder(db, id);
        requireMayHelp(caller, await getUser(db, order.userId));
        if (order.status !== 'paid' && order.status !== 'shipped')
          throw refuse.conflict(t('Only a paid order has a receipt.'));
        await limits.spend(STAFF_MAILS, mailsKey(order.userId));
        await db.transaction(async (tx) =>
          mailReceipt(tx, till, order, await orderLinesOf(tx, id), order.createdAt),
        );
        describeAct(request, actOnOrder(order, order));
        return {};
      },
    }),
  ];
}
