import type { Instant } from './api';
import type { ItemOf } from './catalogue';
import type { Image } from './media';
import type { PurchasableKind } from './paths';
import type { PlanPeriod } from './plans';
import type { TransactionKind, TransactionStatus } from './wallet';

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

export type Purchasable = ItemOf<PurchasableKind>;

/** The server's price for one thing, in both assets, good until it expires. */
export interface Quote {
  _id: string;
  cents: number;
  /** Base units, as an integer string. */
  tokenUnits: string;
  expiresAt: Instant;
}

/** What a payment takes: cents from a card, or base units (an integer string) from a balance. */
export type Charge =
  | { method: 'card'; cents: number }
  | { method: 'tokens'; tokenUnits: string }
  | { method: 'bnb'; wei: string };

export type OrderStatus = 'paid' | 'shipped' | 'refunded';

export interface Purchase {
  _id: string;
  item: Purchasable;
  charge: Charge;
  status: OrderStatus;
  /** Set for physical clothes. */
  shipment: { size: string; address: string } | null;
  createdAt: Instant;
}

/** A payment waiting on the demo's stand-in for a card page. */
export interface SandboxPayment {
  _id: string;
  title: string;
  cents: number;
  /** What follows "every" for a subscription, such as "3 Months"; null for a single payment. */
  recurring: string | null;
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
  | { kind: 'plan'; planName: string; until: Instant }
  | { kind: 'item'; item: Purchasable };

/** Null leaves that side unfiltered. */
export interface TransactionFilter {
  kind: TransactionKind | null;
  status: TransactionStatus | null;
}
