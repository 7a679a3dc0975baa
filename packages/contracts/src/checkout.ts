import type { Instant } from './api';
import type { ItemOf } from './catalogue';
import { t } from './i18n';
import type { Image } from './media';
import type { PurchasableKind } from './paths';
import type { PlanPeriod, Renewal } from './plans';
import type { Business, InvoiceLinks } from './tax';
import type { TransactionKind, TransactionStatus } from './wallet';
import type { AccessWindow } from './accessWindow';
import type { TicketSource } from './tickets';

export const PAYMENT_METHODS = ['tokens', 'card'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const TOP_UP_METHODS = ['card', 'bnb'] as const;
export type TopUpMethod = (typeof TOP_UP_METHODS)[number];

/** How this site can be paid. Whatever it lacks is hidden. */
export interface PaymentOptions {
  cards: boolean;
  /** What tokens are sold for. */
  topUpMethods: TopUpMethod[];
  /** The operator's extra benefits for each plan. */
  planExtras: Partial<Record<PlanPeriod, string[]>>;
  /** A redeem code to try, in the demo. */
  demoCode: string | null;
}

/** A site sells tokens for BNB exactly when it has a chain. */
export const hasChain = ({ topUpMethods }: PaymentOptions): boolean => topUpMethods.includes('bnb');

export type Purchasable = ItemOf<PurchasableKind>;

/** The most of one offer that an order can hold. */
export const MAX_QUANTITY = 50;

/** What a purchase, its quote and its estimate may say beside the item. */
export interface PurchaseChoices {
  /** A tier, pass or bundle that holds the item. Without it, the item's own price applies. */
  offerId?: string;
  quantity?: number;
  discountCode?: string;
  presaleCode?: string;
  /** For each one, where the buyer names the price. */
  payCents?: number;
  /** None of the tickets is for the buyer. */
  gift?: boolean;
  /** By item, for the garments of a bundle. */
  sizes?: Record<string, string>;
  /** The parcel's country, for a quote's postage. A payment's address overrules it. */
  shipTo?: string;
}

export type { Business };

/** What any sale and its quote may say of the buyer. */
export interface BuyerDetails {
  /** ISO 3166 code. Without it, the parcel's country applies, or else the account's. */
  country?: string;
  business?: Business;
}

/** How a price comes about: the lines, less the discount, plus postage, plus any tax that is not `included`. */
export interface Breakdown {
  /** `cents` is for the whole quantity, before the discount. */
  lines: { title: string; quantity: number; cents: number }[];
  /** With `waived`, the code left less than a card can pay, and `cents` takes that off too. */
  discount: { code: string; cents: number; waived?: boolean } | null;
  postageCents: number;
  tax: {
    country: string;
    included: boolean;
    reverseCharge: boolean;
    rates: { percent: number; cents: number }[];
  } | null;
  totalCents: number;
}

/** The server's price for one thing, good until it expires. A side is null while its market price is stale. */
export interface Quote {
  _id: string;
  title: string;
  cents: number | null;
  /** Base units, as an integer string. For a top-up, the tokens that it buys. */
  tokenUnits: string | null;
  /** Set for a top-up on a site that sells tokens for BNB. */
  wei: string | null;
  /** Set for a plan that is first charged when the time already paid for ends. */
  startsAt: Instant | null;
  expiresAt: Instant;
  /** Set whenever `cents` is, which is its total. */
  breakdown?: Breakdown;
}

export const QUOTE_TTL_MS = 10 * 60 * 1000;

export const stalePrice = (): string =>
  t('The market price is out of date, so this can’t be paid that way right now.');

/** `stalePrice` in English. */
export const STALE_PRICE =
  // eslint-disable-next-line words/no-bare-string -- For programs that compare with it.
  'The market price is out of date, so this can’t be paid that way right now.';

/** What a payment takes: cents from a card, or base units (an integer string) from a balance. */
export type Charge =
  | { method: 'card'; cents: number }
  | { method: 'tokens'; tokenUnits: string }
  | { method: 'bnb'; wei: string };

/** A charge's cents or base units. */
export const unitsOf = (charge: Charge): bigint =>
  BigInt(
    charge.method === 'card'
      ? charge.cents
      : charge.method === 'bnb'
        ? charge.wei
        : charge.tokenUnits,
  );

/** What a quote comes to by one method; null when that side has no price. */
export function chargeOf(
  { cents, tokenUnits, wei }: Pick<Quote, 'cents' | 'tokenUnits' | 'wei'>,
  method: Charge['method'],
): Charge | null {
  if (method === 'card') return cents === null ? null : { method, cents };
  if (method === 'bnb') return wei === null ? null : { method, wei };
  return tokenUnits === null ? null : { method, tokenUnits };
}

export type OrderStatus = 'pending' | 'failed' | 'paid' | 'shipped' | 'refunded';

export const ORDER_KINDS = ['item', 'plan', 'donation', 'topUp', 'planGift'] as const;

/** One payment: for an item, a plan, a donation or tokens. */
export interface Order extends InvoiceLinks {
  _id: string;
  status: OrderStatus;
  title: string;
  charge: Charge;
  /** The page on which to pay, while a card payment is pending. */
  cardUrl: string | null;
  /** Set while it is pending on a bank debit, which takes days. There is then no `cardUrl`. */
  settling?: boolean;
  /** Why it failed, or was refunded unasked; while it is settling, why it may be. */
  problem: string | null;
  /** The tokens that a top-up buys. */
  tokenUnits: string | null;
  kind?: (typeof ORDER_KINDS)[number];
  /** What was bought, or the star or show that a donation went to. */
  itemId?: string | null;
  /** For one that failed: the user's newest order of the same thing, if they have tried again. */
  laterOrderId?: string | null;
}

/** Stock that looks taken but that this buyer can have: their own unfinished checkout, or a lapsed one, holds it. */
export interface Holds {
  tickets: number;
  /** One entry for each garment. */
  sizes: string[];
}

export const PURCHASE_SHELVES = ['tickets', 'passes', 'wardrobe', 'orders'] as const;
export type PurchaseShelf = (typeof PURCHASE_SHELVES)[number];

/** A line of My Purchases. */
export interface Purchase extends InvoiceLinks {
  _id: string;
  item: Purchasable;
  /** Null for what came from a code or an invitation. */
  charge: Charge | null;
  /** Set when a part of it has been given back. */
  refunded?: Charge | null;
  status: OrderStatus;
  /** How the user came by it. Not on the `orders` shelf. */
  source?: TicketSource;
  /** Set for a rental or a replay window, also once that has run out. */
  accessWindow?: AccessWindow;
  /** The order's own title, where that is not the item's: a tier or a pass. `charge` is the whole order's. */
  orderTitle?: string;
  /** Set where the order was for more than one. */
  quantity?: number;
  /** Set where the order holds tickets for others. */
  hasGifts?: boolean;
  /** An admin has removed the item, so its page no longer opens. */
  takenDown?: boolean;
  /** Set for physical clothes. */
  shipment: { size: string; address: string } | null;
  createdAt: Instant;
}

export const SANDBOX_ANSWERS = ['pay', 'decline', 'cancel'] as const;
export type SandboxAnswer = (typeof SANDBOX_ANSWERS)[number];

/** A payment waiting on the demo's stand-in for a card page. */
export interface SandboxPayment {
  _id: string;
  title: string;
  cents: number;
  /** A subscription’s `Plan.per`, such as "3 Months"; null for a single payment. */
  recurring: string | null;
  /** Set when nothing is taken before this. */
  startsAt?: Instant | null;
}

export interface DonationRecipient {
  _id: string;
  kind: 'star' | 'charity';
  title: string;
  artwork: Image | null;
}

/** What a redeemed code gave. */
export type Reward =
  | { kind: 'tokens'; tokenUnits: string }
  | {
      kind: 'plan';
      /** The plan that the user is on now: the code's, or their own if that is the greater. */
      planName: string;
      until: Instant;
      /** The time that the code added. */
      months?: number;
      /** The next payment of a plan that was renewing already. */
      renewal?: Renewal | null;
    }
  | { kind: 'item'; item: Purchasable };

/** Null leaves that side unfiltered. */
export interface TransactionFilter {
  kind: TransactionKind | null;
  status: TransactionStatus | null;
}
