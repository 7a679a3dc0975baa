import { amountInWords } from '../amounts';
import type { Instant } from '../api';
import { dateFormat, numberFormat } from '../formats';
import { isolate, phrase, say, t, type Phrase } from '../i18n';
import type { Site } from '../site';
import type { Asset } from '../wallet';
import { forGuest } from './forGuest';
import type { Letter } from './layout';
import { PAGES } from './pages';
import { startInWords, type Start } from './start';
import { showCancelled, showMadeFree, showRefunded, showTakenDown, type Linked } from './shows';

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
  quantity?: number;
  /** Those that are still to come. */
  shows?: (Start & { title: string })[];
  discountCode?: string | null;
  /** The tax that the total holds at each rate, in base units. */
  taxes?: { percent: number; amount: string }[];
  /** For a guest: the link that logs them in. */
  loginPath?: string | null;
}

type Fact = [label: string, value: string | null | undefined];

export function receipt(order: ReceiptValues, site: Site): Letter {
  const { title, parcel, addedUnits, asset, quantity = 1, shows = [], taxes = [] } = order;
  const isFree = order.amount === '0';
  const facts: Fact[] = [
    [t('For', { context: 'what was paid for' }), title],
    [t('Quantity'), quantity > 1 ? numberFormat().format(quantity) : null],
    ...shows.map((show): Fact => [shows.length > 1 ? show.title : t('Starts'), startInWords(show)]),
    [t('Size'), parcel?.size],
    [t('Ships to'), parcel?.address],
    [
      t('Added', { context: 'tokens that were bought' }),
      addedUnits && inWords({ asset: 'token', amount: addedUnits }, site),
    ],
    [t('Discount code'), order.discountCode],
    [t('Total'), inWords(order, site)],
    ...taxes.map(({ percent, amount }): Fact => [
      t('Of which tax at {rate}', {
        rate: numberFormat({ style: 'percent', maximumFractionDigits: 4 }).format(percent / 100),
      }),
      inWords({ asset, amount }, site),
    ]),
    [t('Paid with'), isFree ? null : asset === 'cents' ? t('Card') : t('Your balance')],
    [
      t('Date'),
      dateFormat({ dateStyle: 'medium', timeZone: 'UTC' }).format(new Date(order.paidAt)),
    ],
    [t('Order', { context: 'purchase' }), order.orderId],
  ];
  return forGuest(order.loginPath, {
    subject: t('Your receipt: {title}', { title }),
    paragraphs: [
      isFree
        ? t('Thank you. There was nothing to pay.')
        : t('Thank you. Your payment has gone through.'),
    ],
    facts: facts.flatMap(([label, value]) => (value ? [[label, value] as [string, string]] : [])),
    action: PAGES[order.page],
  });
}

/** What became of the item with that title. */
export interface ItemFate {
  why: 'cancelled' | 'cutShort' | 'takenDown' | 'madeFree';
  title: string;
}

export type RefundReason =
  | ItemFate
  /** `problem` is the sentence with which the order was refused. */
  | { why: 'notDelivered' | 'notRestored'; problem: Phrase | string };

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
      return typeof reason.problem === 'string' ? reason.problem : say(reason.problem);
    case 'notRestored':
      return say(
        phrase(
          'The bank has reversed its decision on your dispute, but your order cannot be restored. {problem}',
          { problem: reason.problem },
        ),
      );
  }
}

const refundInWords = (sum: Sum, site: Site): string =>
  sum.amount === '0'
    ? t('This has been withdrawn. Nothing was paid for it, so there is nothing to give back.')
    : sum.asset === 'cents'
      ? t('{amount} is on its way back to your card, which can take ten days.', {
          amount: inWords(sum, site),
        })
      : t('{amount} is back in your wallet.', { amount: inWords(sum, site) });

export const refund = (
  { orderId, title, reason, ...sum }: OrderValues & Sum & { reason: RefundReason | null },
  site: Site,
): Letter => ({
  subject: t('Your refund: {title}', { title }),
  paragraphs: [...(reason ? [reasonInWords(reason)] : []), refundInWords(sum, site)],
  facts: [
    [t('For', { context: 'what was paid for' }), title],
    [t('Order', { context: 'purchase' }), orderId],
  ],
  action: PAGES.transactions,
});

const NEWS_OF = {
  cancelled: showCancelled,
  cutShort: showRefunded,
  takenDown: showTakenDown,
  madeFree: showMadeFree,
};

/** The news of a show for one of its buyers, with what each of their orders has got back. */
export function showNewsWithRefund(
  { why, refunds, ...show }: Linked & Start & ItemFate & { refunds: (OrderValues & Sum)[] },
  site: Site,
): Letter {
  const news = NEWS_OF[why]({ ...show, hasTicket: refunds.length === 0 });
  const paid = refunds.filter(({ amount }) => amount !== '0');
  const orders = paid.map(({ orderId }): [string, string] => [
    t('Order', { context: 'purchase' }),
    orderId,
  ]);
  return {
    ...news,
    paragraphs: [...news.paragraphs, ...paid.map((sum) => refundInWords(sum, site))],
    facts: [...(news.facts ?? []), ...orders],
    action: news.action ?? PAGES.transactions,
  };
}

export const shipped = ({ orderId, title, size, address }: OrderValues & Parcel): Letter => ({
  subject: t('On its way: {title}', { title }),
  paragraphs: [t('Your order has been sent to {address}.', { address })],
  facts: [
    [t('Size'), size],
    [t('Order', { context: 'purchase' }), orderId],
  ],
  action: PAGES.purchases,
});

export const waitingForBank = (
  { orderId, title, problem, ...sum }: OrderValues & Sum & { problem: string | null },
  site: Site,
): Letter => ({
  subject: t('Waiting for your bank: {title}', { title }),
  paragraphs: [
    t(
      'Your payment of {amount} is on its way, which can take several days. There is no need to pay again.',
      { amount: inWords(sum, site) },
    ),
    problem ?? t('Your order is completed when it arrives, and we will write to you then.'),
  ],
  facts: [[t('Order', { context: 'purchase' }), orderId]],
  action: PAGES.transactions,
});

export const debitFailed = ({
  orderId,
  title,
  problem,
}: OrderValues & { problem: string }): Letter => ({
  subject: t('Your order was not completed: {title}', { title }),
  paragraphs: [problem, t('The order is closed, and nothing is being kept for you.')],
  facts: [[t('Order', { context: 'purchase' }), orderId]],
  action: PAGES.transactions,
});

export const paymentStands = (
  { orderId, title, page, ...sum }: OrderValues & Sum & { page: OrderPage },
  site: Site,
): Letter => ({
  subject: t('Your payment stands: {title}', { title }),
  paragraphs: [
    t(
      'The bank has reversed its decision on your dispute. Your payment of {amount} stands, and so does your order.',
      { amount: inWords(sum, site) },
    ),
  ],
  facts: [[t('Order', { context: 'purchase' }), orderId]],
  action: PAGES[page],
});

export const donationReceived = (
  { giver, message, ...sum }: Sum & { giver: string; message: string },
  site: Site,
): Letter => ({
  subject: t('A donation of {amount} from {giver}, with a message', {
    amount: inWords(sum, site),
    giver,
  }),
  paragraphs: [t('{giver} wrote:', { giver }), isolate(message)],
  action: PAGES.transactions,
});
