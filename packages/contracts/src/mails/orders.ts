import { amountInWords } from '../amounts';
import type { Instant } from '../api';
import { t } from '../i18n';
import type { Site } from '../site';
import type { Asset } from '../wallet';
import type { Letter } from './layout';
import { PAGES } from './pages';

/** Where a buyer finds what an order was for. */
export type OrderPage = keyof typeof PAGES;

export interface OrderValues {
  orderId: string;
  title: string;
}

export interface Sum {
  /** Cents are what a card pays. */
  asset: Asset;
  /** In the asset's base units. */
  amount: string;
}

export interface Parcel {
  size: string;
  address: string;
}

const inWords = ({ asset, amount }: Sum, { tokenSymbol }: Site): string =>
  amountInWords(asset, BigInt(amount), tokenSymbol);

export interface ReceiptValues extends OrderValues, Sum {
  paidAt: Instant;
  page: OrderPage;
  parcel?: Parcel | null;
  /** The tokens that a top-up bought, in base units. */
  addedUnits?: string | null;
}

export function receipt(order: ReceiptValues, site: Site): Letter {
  const { title, parcel, addedUnits } = order;
  const facts = {
    For: title,
    Size: parcel?.size,
    'Ships to': parcel?.address,
    Added: addedUnits && inWords({ asset: 'token', amount: addedUnits }, site),
    Total: inWords(order, site),
    'Paid with': order.asset === 'cents' ? t('Card') : t('Your balance'),
    Date: new Date(order.paidAt).toLocaleDateString('en-US', {
      dateStyle: 'medium',
      timeZone: 'UTC',
    }),
    Order: order.orderId,
  };
  return {
    subject: t('Your receipt: {title}', { title }),
    paragraphs: [t('Thank you. Your payment has gone through.')],
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? [[label, value] as [string, string]] : [],
    ),
    action: PAGES[order.page],
  };
}

export type RefundReason =
  /** What became of the item with that title. */
  | { why: 'cancelled' | 'cutShort' | 'takenDown' | 'madeFree'; title: string }
  /** `problem` is the sentence with which the order was refused. */
  | { why: 'notDelivered' | 'notRestored'; problem: string };

function reasonInWords(reason: RefundReason): string {
  switch (reason.why) {
    case 'cancelled':
      return t('{title} has been cancelled.', { title: reason.title });
    case 'cutShort':
      return t('{title} was cut short.', { title: reason.title });
    case 'takenDown':
      return t('{title} has been taken down.', { title: reason.title });
    case 'madeFree':
      return t('{title} is now free for everyone.', { title: reason.title });
    case 'notDelivered':
      return reason.problem;
    case 'notRestored':
      return t(
        'The bank has reversed its decision on your dispute, but your order cannot be restored. {problem}',
        { problem: reason.problem },
      );
  }
}

export const refund = (
  { orderId, title, reason, ...sum }: OrderValues & Sum & { reason: RefundReason | null },
  site: Site,
): Letter => ({
  subject: t('Your refund: {title}', { title }),
  paragraphs: [
    ...(reason ? [reasonInWords(reason)] : []),
    sum.asset === 'cents'
      ? `${inWords(sum, site)} is on its way back to your card, which can take ten days.`
      : `${inWords(sum, site)} is back in your wallet.`,
  ],
  facts: [
    [t('For'), title],
    [t('Order'), orderId],
  ],
  action: PAGES.transactions,
});

export const shipped = ({ orderId, title, size, address }: OrderValues & Parcel): Letter => ({
  subject: t('On its way: {title}', { title }),
  paragraphs: [t('Your order has been sent to {address}.', { address })],
  facts: [
    [t('Size'), size],
    [t('Order'), orderId],
  ],
  action: PAGES.purchases,
});

export const waitingForBank = (
  { orderId, title, problem, ...sum }: OrderValues & Sum & { problem: string | null },
  site: Site,
): Letter => ({
  subject: t('Waiting for your bank: {title}', { title }),
  paragraphs: [
    `Your payment of ${inWords(sum, site)} is on its way, which can take several days. There is no need to pay again.`,
    problem ?? t('Your order is completed when it arrives, and we will write to you then.'),
  ],
  facts: [[t('Order'), orderId]],
  action: PAGES.transactions,
});

export const debitFailed = ({
  orderId,
  title,
  problem,
}: OrderValues & { problem: string }): Letter => ({
  subject: t('Your order was not completed: {title}', { title }),
  paragraphs: [problem, t('The order is closed, and nothing is being kept for you.')],
  facts: [[t('Order'), orderId]],
  action: PAGES.transactions,
});

export const paymentStands = (
  { orderId, title, page, ...sum }: OrderValues & Sum & { page: OrderPage },
  site: Site,
): Letter => ({
  subject: t('Your payment stands: {title}', { title }),
  paragraphs: [
    `The bank has reversed its decision on your dispute. Your payment of ${inWords(sum, site)} stands, and so does your order.`,
  ],
  facts: [[t('Order'), orderId]],
  action: PAGES[page],
});

export const donationReceived = (
  { giver, message, ...sum }: Sum & { giver: string; message: string },
  site: Site,
): Letter => ({
  subject: `A donation of ${inWords(sum, site)} from ${giver}, with a message`,
  paragraphs: [t('{giver} wrote:', { giver }), message],
  action: PAGES.transactions,
});
