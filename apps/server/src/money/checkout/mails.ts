import { mails, type Letter, type RefundReason } from '@houselights/contracts/mails';
import type { Asset } from '@houselights/contracts/wallet';
import { runsUntil, type SubscriptionRow } from '../../catalogue/subscriptions';
import type { Tx } from '../../platform/platform';
import { findUser } from '../../accounts/users';
import type { WriteMail } from '../../accounts/mail';
import { spoken, titleOf } from '../../platform/languages';
import { ASSET_OF } from './orders';
import type { Till } from './services';
import type { OrderRow, Shipment } from './tables';

/** An erased account gets nothing. */
export async function mailUser(
  tx: Tx,
  { mailer }: Till,
  userId: string,
  write: WriteMail,
): Promise<void> {
  const user = await findUser(tx, userId);
  if (user) await mailer.send(tx, user, write);
}

export const addressOf = (to: Shipment): string =>
  [
    to.shipping_name,
    to.shipping_address,
    to.shipping_city,
    `${to.shipping_state} ${to.shipping_zip}`.trim(),
    to.shipping_country,
  ]
    .filter(Boolean)
    .join(', ');

/** An order as its mails take it, with `amount` where they speak of only a part. */
export const valuesOf = (
  order: OrderRow,
  amount = order.amount,
): { orderId: string; title: string; asset: Asset; amount: string } => ({
  orderId: order.id,
  title: spoken(titleOf(order)),
  asset: ASSET_OF[order.method],
  amount: String(amount),
});

export const parcelOf = (to: Shipment): { size: string; address: string } => ({
  size: to.size,
  address: addressOf(to),
});

export const refundLetter = (
  { site }: Till,
  order: OrderRow,
  amount: bigint,
  reason: RefundReason | null,
): Letter => mails.refund({ ...valuesOf(order, amount), reason }, site);

export const cancelledLetter = ({ site }: Till, plan: SubscriptionRow): Letter =>
  mails.planCancelled({ period: plan.period, runsUntil: runsUntil(plan).toISOString() }, site);

export const notRenewedLetter = ({ site }: Till, plan: SubscriptionRow): Letter =>
  mails.planNotRenewed(
    {
      period: plan.period,
      runsUntil: runsUntil(plan).toISOString(),
      cause:
        plan.renewsBy === 'card' ? 'cardDeclined' : plan.priceOutage ? 'noPrice' : 'lowBalance',
    },
    site,
  );
