import { amountInWords } from '../amounts';
import type { Instant } from '../api';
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
    'Paid with': order.asset === 'cents' ? 'Card' : 'Your balance',
    Date: new Date(order.paidAt).toLocaleDateString('en-US', {
      dateStyle: 'medium',
      timeZone: 'UTC',
    }),
    Order: order.orderId,
  };
  return {
    subject: `Your receipt: ${title}`,
    paragraphs: ['Thank you. Your payment has gone through.'],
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
      return `${reason.title} has been cancelled.`;
    case 'cutShort':
      return `${reason.title} was cut short.`;
    case 'takenDown':
      return `${reason.title} has been taken down.`;
    case 'madeFree':
      return `${reason.title} is now free for everyone.`;
    case 'notDelivered':
      return reason.problem;
    case 'notRestored':
      return `The bank has reversed its decision on your dispute, but your order cannot be restored. ${reason.problem}`;
  }
}

export const refund = (
  { orderId, title, reason, ...sum }: OrderValues & Sum & { reason: RefundReason | null },
  site: Site,
): Letter => ({
  subject: `Your refund: ${title}`,
  paragraphs: [
    ...(reason ? [reasonInWords(reason)] : []),
    sum.asset === 'cents'
      ? `${inWords(sum, site)} is on its way back to your card, which can take ten days.`
      : `${inWords(sum, site)} is back in your wallet.`,
  ],
  facts: [
    ['For', title],
    ['Order', orderId],
  ],
  action: PAGES.transactions,
});

export const shipped = ({ orderId, title, size, address }: OrderValues & Parcel): Letter => ({
  subject: `On its way: ${title}`,
  paragraphs: [`Your order has been sent to ${address}.`],
  facts: [
    ['Size', size],
    ['Order', orderId],
  ],
  action: PAGES.purchases,
});

export const waitingForBank = (
  { orderId, title, problem, ...sum }: OrderValues & Sum & { problem: string | null },
  site: Site,
): Letter => ({
  subject: `Waiting for your bank: ${title}`,
  paragraphs: [
    `Your payment of ${inWords(sum, site)} is on its way, which can take several days. There is no need to pay again.`,
    problem ?? 'Your order is completed when it arrives, and we will write to you then.',
  ],
  facts: [['Order', orderId]],
  action: PAGES.transactions,
});

export const debitFailed = ({
  orderId,
  title,
  problem,
}: OrderValues & { problem: string }): Letter => ({
  subject: `Your order was not completed: ${title}`,
  paragraphs: [problem, 'The order is closed, and nothing is being kept for you.'],
  facts: [['Order', orderId]],
  action: PAGES.transactions,
});

export const paymentStands = (
  { orderId, title, page, ...sum }: OrderValues & Sum & { page: OrderPage },
  site: Site,
): Letter => ({
  subject: `Your payment stands: ${title}`,
  paragraphs: [
    `The bank has reversed its decision on your dispute. Your payment of ${inWords(sum, site)} stands, and so does your order.`,
  ],
  facts: [['Order', orderId]],
  action: PAGES[page],
});

export const donationReceived = (
  { giver, message, ...sum }: Sum & { giver: string; message: string },
  site: Site,
): Letter => ({
  subject: `A donation of ${inWords(sum, site)} from ${giver}, with a message`,
  paragraphs: [`${giver} wrote:`, message],
  action: PAGES.transactions,
});
