import type { Instant } from './api';
import type { Image } from './media';
import type { PurchasableKind } from './paths';

export const OFFER_STATES = ['onSale', 'notYet', 'over', 'soldOut'] as const;
export type OfferState = (typeof OFFER_STATES)[number];

/** How many of an offer one order may take, unless its owner says otherwise. */
export const USUAL_PER_ORDER = 10;
export const MOST_PER_ORDER = 50;
export const MOST_OFFERS_PER_ITEM = 30;
export const MOST_ITEMS_PER_PASS = 20;

/** Something that an offer opens, or sends by post. */
export interface OfferItem {
  _id: string;
  kind: PurchasableKind;
  title: string;
  artwork: Image | null;
  /** Set for a show, with its host's IANA zone. */
  startsAt?: Instant;
  timezone?: string;
  physical: boolean;
  /** Set for what is sent by post. */
  sizes?: { size: string; stock: number }[];
}

/** What a fan can buy: an item at its own price, a tier, a rental, or a pass of several items. */
export interface SaleOffer {
  /** The default offer's is its item's. */
  _id: string;
  name: string;
  description: string;
  /** Of one. The least that may be paid, with `payWhatYouWant`. Null where `priceCoins` is set. */
  priceCents: number | null;
  /** Whole tokens. Only a default offer can be priced in them. */
  priceCoins: number | null;
  /** How many the caller can still have, under its own limit and its items'. Null for no limit. */
  left: number | null;
  state: OfferState;
  isDefault: boolean;
  payWhatYouWant: boolean;
  onSaleFrom: Instant | null;
  onSaleUntil: Instant | null;
  /** How long a rental or a replay window lasts. Null for good. */
  accessHours: number | null;
  maxPerOrder: number;
  /** It is shown because of a presale code, or to a follower or its owner. */
  hidden: boolean;
  items: OfferItem[];
}

export const isPass = ({ items }: Pick<SaleOffer, 'items'>): boolean => items.length > 1;

export const passPath = (offerId: string): string => `/pass/${offerId}`;

/** Where an item's owner edits its offers. */
export const offersPath = (itemId: string, area: 'studio' | 'admin' = 'studio'): string =>
  `/${area}/offers/${itemId}`;

/** What an owner sets. */
export interface OfferTerms {
  /** Empty for a default offer that keeps its usual name. */
  name: string;
  description: string;
  /** Null for a default offer, whose price is its item's. */
  priceCents: number | null;
  payWhatYouWant: boolean;
  limit: number | null;
  maxPerOrder: number;
  onSale: boolean;
  onSaleFrom: Instant | null;
  onSaleUntil: Instant | null;
  accessHours: number | null;
  /** Either of these two hides it from everyone else. */
  presaleCode: string | null;
  forFollowers: boolean;
}

/** An offer as its owner sees it. */
export interface ManagedOffer extends SaleOffer {
  terms: OfferTerms;
  sold: number;
  /** In card checkouts that are not paid yet. */
  held: number;
  /** Why one of its items keeps it from being sold. */
  problem: string | null;
}

/** An offer in a list to choose from. */
export interface NamedOffer {
  _id: string;
  title: string;
}

/** What the operator sets of a discount code. It takes off either a percentage or an amount. */
export interface DiscountTerms {
  code: string;
  percent: number | null;
  /** Off the whole order, and never off its postage. */
  cents: number | null;
  /** Empty for everything. */
  offerIds: string[];
  /** An order is one use, however many tickets it has. */
  maxUses: number | null;
  startsAt: Instant | null;
  endsAt: Instant | null;
}

export const DISCOUNT_STATES = ['running', 'notYet', 'over', 'usedUp'] as const;

export interface Discount extends Omit<DiscountTerms, 'offerIds'> {
  _id: string;
  offers: NamedOffer[];
  /** Paid orders, and those in card checkouts. */
  uses: number;
  state: (typeof DISCOUNT_STATES)[number];
}

/** Stands for every country that has no rate of its own. */
export const ELSEWHERE = 'elsewhere';

export interface PostageRate {
  /** An ISO code, or `ELSEWHERE`. */
  country: string;
  /** For one order. Null where nothing is sent. */
  cents: number | null;
}

/** What a parcel to a country costs, or null if none is sent there. Where no rate applies, it is free. */
export function postageTo(rates: readonly PostageRate[], country: string): number | null {
  const rate =
    rates.find((one) => one.country === country) ?? rates.find((one) => one.country === ELSEWHERE);
  return rate ? rate.cents : 0;
}
