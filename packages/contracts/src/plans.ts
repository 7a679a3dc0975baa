/* eslint-disable words/no-bare-string -- Periods are ids, and a plan's name is the same in every language. */
import type { Instant } from './api';

export const PLAN_PERIODS = ['Month', 'Season', 'Year'] as const;
export type PlanPeriod = (typeof PLAN_PERIODS)[number];

export interface Plan {
  _id: string;
  period: PlanPeriod;
  name: string;
  /** Its length in English, whatever the language in use. `periodOf` leads from it to a message. */
  per: string;
  months: number;
  priceCents: number;
}

export const PLANS: Record<PlanPeriod, Plan> = {
  Month: { _id: 'onyx', period: 'Month', name: 'ONYX', per: 'Month', months: 1, priceCents: 499 },
  Season: {
    _id: 'sapphire',
    period: 'Season',
    name: 'SAPPHIRE',
    per: '3 Months',
    months: 3,
    priceCents: 2499,
  },
  Year: {
    _id: 'diamond',
    period: 'Year',
    name: 'DIAMOND +',
    per: 'Year',
    months: 12,
    priceCents: 9999,
  },
};

/** The period that a `per` names; undefined for a program's own wording. */
export const periodOf = (per: string): PlanPeriod | undefined =>
  PLAN_PERIODS.find((period) => PLANS[period].per === per);

/** The longest that a card's first payment can be put off. */
export const CARD_WAIT_MAX_DAYS = 700;

/** The `data` of `GET /api/user/checkSubs`. */
export interface SubscriptionStatus {
  /** Access lasts until this instant, cancelled or not. */
  dateEnd: Instant | null;
  /** Null once cancelled or expired. */
  subscriptionType: { _id: string; title: PlanPeriod } | null;
  canceled: boolean;
  /** The running plan, cancelled or not. */
  period?: PlanPeriod | null;
}

/** A plan's next payment. */
export interface Renewal {
  period: PlanPeriod;
  method: 'tokens' | 'card';
  /** Nothing is taken before this. */
  at: Instant;
  /** Why it has failed: a low balance, a declined card, or the site's own lack of a token price. */
  problem: 'balance' | 'card' | 'price' | null;
}

/** What `/upgrade` knows beyond that. */
export interface PlanStatus extends SubscriptionStatus {
  /** The running plan, cancelled or not. */
  period: PlanPeriod | null;
  /** Null for a gift, and once cancelled. */
  renewsBy: 'tokens' | 'card' | null;
  renewalFailed: boolean;
  /** Null where nothing renews. Its plan may be another than the gift that runs now. */
  renewal?: Renewal | null;
  /** Whether the running plan is a gift. */
  gift?: boolean;
  /** The paid time is over and `dateEnd` ends a grace, so a plan chosen now is charged now. */
  overdue?: boolean;
}
