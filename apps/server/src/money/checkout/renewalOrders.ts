/** The order for one more term of a running plan, by any method. */
import type { PlanPeriod, PlanPrice } from '@houselights/contracts/plans';
import { countryCodeOf } from '../../accounts/countries';
import { findUser } from '../../accounts/users';
import { priceOf, type SubscriptionRow } from '../../catalogue/subscriptions';
import { titled } from '../../platform/languages';
import type { Tx } from '../../platform/platform';
import { TITLES } from '../statement';
import { taxRuleFor } from '../tax';
import { findOrder, insertOrder } from './orders';
import { termsOf } from './plans';
import type { Till } from './services';
import type { NewOrder, OrderRow } from './tables';

/** What a member agreed to, which each renewal repeats. */
export interface Agreement extends PlanPrice, Pick<OrderRow, 'userId' | 'country' | 'business'> {
  period: PlanPeriod;
  /** Each payment, with tax. */
  cents: number;
}

export function agreedIn(order: OrderRow): Agreement {
  const { userId, country, business, recurring } = order;
  const { priceCents, months } = termsOf(order);
  const cents = recurring?.cents ?? priceCents;
  return {
    userId,
    country,
    business,
    priceCents,
    months,
    cents,
    period: order.period as PlanPeriod,
  };
}

export async function agreementOf(tx: Tx, plan: SubscriptionRow): Promise<Agreement> {
  const { userId, period, orderId } = plan;
  const order = orderId ? await findOrder(tx, orderId) : undefined;
  if (order?.period === period) return agreedIn(order);
  const price = priceOf(plan);
  return { ...price, userId, period, country: null, business: null, cents: price.priceCents };
}

type Payment = Pick<NewOrder, 'key' | 'method' | 'amount' | 'cardPaymentId' | 'cardSubscriptionId'>;

/** The total stays as agreed, since a card goes on paying it. The tax within it is at today's rate. */
export async function insertRenewal(
  tx: Tx,
  { site, now }: Till,
  { userId, period, business, priceCents, months, cents, ...agreed }: Agreement,
  payment: Payment,
): Promise<OrderRow> {
  const country =
    agreed.country ?? countryCodeOf((await findUser(tx, userId))?.country ?? '') ?? null;
  const rule = await taxRuleFor(tx, { country, goods: 'digital', vatNumber: business?.vatNumber });
  const order: NewOrder = {
    ...payment,
    ...titled(TITLES.plan(period, site)),
    kind: 'plan',
    userId,
    period,
    planTerms: { priceCents, months },
    recurring: { months, cents },
    country: rule?.country ?? country,
    business,
    taxIncluded: rule?.included ?? true,
    reverseCharge: rule?.reverseCharge ?? false,
    createdAt: now(),
  };
  return insertOrder(tx, order, { ratePpm: rule?.ratePpm, cents });
}
