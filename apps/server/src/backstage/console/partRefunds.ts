import { answers } from '@houselights/contracts/answers';
import { MAX_QUANTITY } from '@houselights/contracts/checkout';
import type { SaleLine } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { inArray } from 'drizzle-orm';
import { array, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { markMade, requireKey } from '../../money/attempts';
import { orderLines, toCharge, type Checkout, type OrderRow } from '../../money/checkout';
import { idField, idParams, refuse, route, wholeNumber, type Route } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import type { Db } from '../../platform/platform';
import { changeOrder } from '../support';

const MOST_LINES = 200;

/** Reads the lines of these orders, and gives a way to list each one's. */
export async function readSaleLines(
  db: Db,
  sales: OrderRow[],
): Promise<(order: OrderRow) => SaleLine[]> {
  const ids = sales.map(({ id }) => id);
  const lines = await db
    .select()
    .from(orderLines)
    .where(inArray(orderLines.orderId, ids))
    .orderBy(orderLines.position);
  return ({ id, method }) =>
    lines
      .filter(({ orderId }) => orderId === id)
      .map((line) => ({
        _id: line.id,
        title: spoken(titleOf(line)),
        quantity: line.quantity,
        charge: toCharge({ method, amount: line.amount }),
        left: toCharge({ method, amount: line.amount - line.refundedAmount }),
        takenBack: line.reversedBy !== null,
      }));
}

export function partRefundRoute(db: Db, checkout: Checkout): Route {
  return route({
    method: 'POST',
    url: '/api/admin/orders/:id/refund-part',
    access: 'admin',
    staff: ['support', 'finance'],
    summary: 'Refund a part of an order',
    answer: answers.done,
    note: 'Give `units`, which are cents for a card; `lineIds`, whose goods are taken back; or a number of `tickets`, which are taken back unclaimed ones first. It needs an `Idempotency-Key`. 409 if `refundedUnits` is not what has been refunded so far.',
    params: idParams,
    body: object({
      units: string().matches(/^[1-9]\d{0,39}$/, () =>
        t('{field} must be a whole number of base units above zero.', { field: 'units' }),
      ),
      lineIds: array(idField()).min(1).max(MOST_LINES),
      tickets: wholeNumber(1, MAX_QUANTITY),
      refundedUnits: string().matches(/^\d{1,40}$/, () =>
        t('{field} must be a whole number of base units.', { field: 'refundedUnits' }),
      ),
    }),
    async handler({ caller, params: { id }, body, request }) {
      const { userId } = caller;
      const { units, lineIds, tickets, refundedUnits } = body;
      const [extent, another] = [
        ...(units ? [{ amount: BigInt(units) }] : []),
        ...(lineIds ? [{ lineIds }] : []),
        ...(tickets ? [{ tickets }] : []),
      ];
      if (!extent || another) throw refuse.invalid(t('Give one of units, lineIds and tickets.'));
      const key = requireKey(request);
      const done = await db.transaction(async (tx) => {
        await markMade(tx, userId, key);
        return changeOrder(tx, caller, id, () =>
          checkout.refundOrder(tx, id, {
            ...extent,
            key: `${userId}:${key}`,
            refundedSoFar: refundedUnits ? BigInt(refundedUnits) : undefined,
          }),
        );
      });
      describeAct(request, done);
      return {};
    },
  });
}
