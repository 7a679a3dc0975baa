import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { Payee, Sale } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { payoutSchema } from '@houselights/contracts/schemas/console';
import { priceCents } from '@houselights/contracts/schemas/typed';
import { and, count, desc, eq, inArray, sql } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import {
  addressOf,
  orders,
  invoiceLinksOf,
  partRefunded,
  recordCardPayout,
  ticketsIn,
  toCharge,
  type Checkout,
  type OrderRow,
} from '../../money/checkout';
import {
  idField,
  idParams,
  pageQuery,
  refuse,
  Refused,
  route,
  searchQuery,
  type Route,
} from '../../platform/http';
import { keyOf, markMade, requireKey } from '../../money/attempts';
import { accounts, balanceOf, walletsHolding } from '../../money/ledger';
import { connectAccountsOf } from '../../money/payouts';
import { spoken, titleOf } from '../../platform/languages';
import { containing, offsetOf, type Platform } from '../../platform/platform';
import { getUser, requireNoInterest, shownName, users } from '../../accounts/users';
import { changeOrder } from '../support';
import { partRefundRoute, readSaleLines } from './partRefunds';

/** Goods to send, and card payments to see to at the processor. */
export const NEEDS_ATTENTION = sql`(${orders.status} = 'paid' and ${orders.shipment} is not null or ${orders.cardAlert} is not null)`;

function shipmentOf({ shipment }: OrderRow, name: string): Sale['shipment'] {
  return (
    shipment && {
      size: shipment.size,
      address: `${addressOf({ shipping_name: name, ...shipment })}, ${shipment.shipping_telephone}`,
    }
  );
}

export function saleRoutes({ db, now }: Platform, checkout: Checkout): Route[] {
  const onOrder = (verb: string, summary: string, act: Checkout['refundOrder']): Route =>
    route({
      method: 'POST',
      url: `/api/admin/orders/:id/${verb}`,
      access: 'admin',
      staff: ['support', 'finance'],
      summary,
      answer: answers.done,
      note: 'The buyer is told by mail.',
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        const done = await db.transaction(async (tx) => {
          await markMade(tx, caller.userId, keyOf(request));
          return changeOrder(tx, caller, id, () => act(tx, id));
        });
        describeAct(request, done);
        return {};
      },
    });

  return [
    route({
      method: 'GET',
      url: '/api/admin/orders',
      access: 'admin',
      staff: ['support', 'finance'],
      summary:
        'Find paid and refunded orders by title or buyer; those that need attention come first',
      answer: answers.salePage,
      query: searchQuery,
      async handler({ query }): Promise<Page<Sale>> {
        const where = and(
          inArray(orders.status, ['paid', 'shipped', 'refunded']),
          containing(query.search, orders.title, users.userName, users.email),
        );
        const bought = eq(users.id, orders.userId);
        const rows = await db
          .select({
            order: orders,
            // A guest's name is made up, and tells the operator nothing.
            buyer: sql<string>`case when ${users.guestKey} is null then ${shownName(users)} else ${users.email} end`,
            name: sql<string>`trim(${users.firstName} || ' ' || ${users.lastName})`,
          })
          .from(orders)
          .innerJoin(users, bought)
          .where(where)
          .orderBy(desc(NEEDS_ATTENTION), desc(orders.createdAt), orders.id)
          .limit(query.limit)
          .offset(offsetOf(query));
        const [counted] = await db
          .select({ total: count() })
          .from(orders)
          .innerJoin(users, bought)
          .where(where);
        const linesOf = await readSaleLines(
          db,
          rows.map(({ order }) => order),
        );
        const data = rows.map(({ order, buyer, name }) => ({
          _id: order.id,
          title: spoken(titleOf(order)),
          buyer,
          charge: toCharge(order),
          ...invoiceLinksOf(order),
          refunded: partRefunded(order),
          status: order.status,
          shipment: shipmentOf(order, name),
          lines: linesOf(order),
          ...(ticketsIn(order) > 1 && { tickets: ticketsIn(order) }),
          alert: order.cardAlert,
          createdAt: order.createdAt.toISOString(),
        }));
        return { data, total: counted?.total ?? 0 };
      },
    }),
    onOrder('refund', 'Refund an order', checkout.refundOrder),
    partRefundRoute(db, checkout),
    onOrder('ship', 'Mark an order shipped', checkout.markShipped),
    route({
      method: 'GET',
      url: '/api/admin/payouts',
      access: 'admin',
      staff: ['finance'],
      summary: 'Who is owed card earnings, the largest sum first',
      answer: answers.payeePage,
      query: pageQuery,
      async handler({ query }): Promise<Page<Payee>> {
        const owed = await walletsHolding(db, 'cents');
        const shown = owed.slice(offsetOf(query), offsetOf(query) + query.limit);
        const people = await db
          .select()
          .from(users)
          .where(
            inArray(
              users.id,
              shown.map(({ userId }) => userId),
            ),
          );
        const connected = await connectAccountsOf(
          db,
          people.map(({ id }) => id),
        );
        const data = shown.flatMap(({ userId, balance }) =>
          people
            .filter(({ id }) => id === userId)
            .map(({ id, userName, email }) => ({
              _id: id,
              userName,
              email,
              cents: Number(balance),
              connect: connected.get(id),
            })),
        );
        return { data, total: owed.length };
      },
    }),
    route({
      method: 'POST',
      url: '/api/admin/payouts/:id',
      access: 'admin',
      staff: ['finance'],
      summary: 'Record a card payout',
      answer: answers.done,
      note: 'The same `key`, or `Idempotency-Key`, is recorded once; with another amount it is a 409.',
      params: idParams,
      body: payoutSchema().shape({ key: idField().optional() }),
      async handler({ caller, params, body, request }) {
        const key = requireKey(request, body.key);
        const { id: userId } = await getUser(db, params.id);
        requireNoInterest(caller, userId === caller.userId);
        const cents = priceCents(body.amount);
        try {
          await db.transaction(async (tx) => {
            await markMade(tx, caller.userId, key);
            await recordCardPayout(tx, { userId, cents, key, at: now() });
          });
        } catch (error) {
          if (!(error instanceof Refused) || error.status !== 402) throw error;
          const owed = await balanceOf(db, accounts.user(userId, 'cents'));
          const message = t('Only {amount} is owed.', { amount: formatCents(Number(owed)) });
          throw refuse.conflict(message, { amount: message });
        }
        describeAct(request, {
          subject: '',
          amount: { method: 'card', cents },
          personId: userId,
        });
        return {};
      },
    }),
  ];
}
