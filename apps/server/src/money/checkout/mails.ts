import type { Mail } from '../../accounts/mail';
import type { Tx } from '../../platform/platform';
import { amountInWords } from '../statement';
import { findUser } from '../../accounts/users';
import { ASSET_OF } from './orders';
import type { Till } from './services';
import type { OrderRow, Shipment } from './tables';

export type Letter = Omit<Mail, 'to'>;

/** An erased account gets nothing. */
export async function mailUser(
  tx: Tx,
  { mailer }: Till,
  userId: string,
  letter: Letter,
): Promise<void> {
  const user = await findUser(tx, userId);
  if (user) await mailer.send(tx, { ...letter, to: user.email });
}

export const priceInWords = (
  { site }: Till,
  { method, amount }: Pick<OrderRow, 'method' | 'amount'>,
): string => amountInWords(ASSET_OF[method], amount, site.tokenSymbol);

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

export const day = (instant: Date): string =>
  instant.toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export const PURCHASES = { label: 'My Purchases', path: '/my-purchases' };
export const TRANSACTIONS = { label: 'My Transactions', path: '/transactions' };

export function receipt(till: Till, order: OrderRow, action: Letter['action']): Letter {
  const { title, shipment, tokenUnits } = order;
  const facts = {
    For: title,
    Size: shipment?.size,
    'Ships to': shipment && addressOf(shipment),
    Added: tokenUnits ? amountInWords('token', tokenUnits, till.site.tokenSymbol) : null,
    Total: priceInWords(till, order),
    'Paid with': order.method === 'card' ? 'Card' : 'Your balance',
    Date: day(till.now()),
    Order: order.id,
  };
  return {
    subject: `Your receipt: ${title}`,
    paragraphs: ['Thank you. Your payment has gone through.'],
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? [[label, value] as [string, string]] : [],
    ),
    action,
  };
}

export function refundLetter(
  till: Till,
  order: OrderRow,
  amount: bigint,
  reason: string | null,
): Letter {
  const where =
    order.method === 'card'
      ? 'is on its way back to your card, which can take ten days'
      : 'is back in your wallet';
  return {
    subject: `Your refund: ${order.title}`,
    paragraphs: [
      ...(reason ? [reason] : []),
      `${priceInWords(till, { ...order, amount })} ${where}.`,
    ],
    facts: [
      ['For', order.title],
      ['Order', order.id],
    ],
    action: TRANSACTIONS,
  };
}

export const donationLetter = (till: Till, order: OrderRow, giver: string): Letter => ({
  subject: `A donation of ${priceInWords(till, order)} from ${giver}, with a message`,
  paragraphs: [`${giver} wrote:`, String(order.message)],
  action: TRANSACTIONS,
});

export const shippedLetter = ({ title, id }: OrderRow, to: Shipment): Letter => ({
  subject: `On its way: ${title}`,
  paragraphs: [`Your order has been sent to ${addressOf(to)}.`],
  facts: [
    ['Size', to.size],
    ['Order', id],
  ],
  action: PURCHASES,
});
