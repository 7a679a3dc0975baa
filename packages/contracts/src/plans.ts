/* eslint-disable words/no-bare-string -- Periods are ids, and a plan's name is the same in every language. */
import type { Instant } from './api';
import type { Site } from './site';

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
  /** The free days before a newcomer's first payment. Absent means none. */
  trialDays?: number;
  /** It is no longer offered, and goes on for those who have it. */
  retired?: boolean;
  /** Whether its members may go live and host shows. Absent means that they may. */
  mayHost?: boolean;
}

/** What the operator decides of a plan. */
export type PlanChoices = Required<Omit<Plan, '_id' | 'period' | 'per'>>;

/** The plans as they come. Read a site's own with `planOf`. */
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

/** A length in months as a `Plan.per`. */
export const perOf = (months: number): string =>
  PLAN_PERIODS.map((period) => PLANS[period]).find((plan) => plan.months === months)?.per ??
  `${months} Months`;

/** One of a site's plans, as its operator has set it. */
export function planOf({ plans }: Pick<Site, 'plans'>, period: PlanPeriod): Required<Plan> {
  const plan = {
    trialDays: 0,
    retired: false,
    mayHost: true,
    ...PLANS[period],
    ...plans?.[period],
  };
  return { ...plan, per: perOf(plan.months) };
}

/** The plan as one member can have it: at the price that they keep, and with its trial only if they are new. Null is a visitor. */
export function planFor(
  site: Pick<Site, 'plans'>,
  period: PlanPeriod,
  own: Pick<PlanStatus, 'kept' | 'newcomer'> | null,
): Required<Plan> {
  const plan = planOf(site, period);
  if (own?.kept?.period !== period) return !own || own.newcomer ? plan : { ...plan, trialDays: 0 };
  return { ...plan, ...own.kept, per: perOf(own.kept.months), trialDays: 0, retired: false };
}

/** Whether that plan's members may go live and host shows on this site. */
export const letsHost = (site: Pick<Site, 'plans' | 'hosting'>, period: PlanPeriod): boolean =>
  (site.hosting?.who ?? 'members') === 'members' && planOf(site, period).mayHost;

/** A change that brings the right to host is charged at once. Any other waits for the paid time to end. */
export const bringsHosting = (
  site: Pick<Site, 'plans' | 'hosting'>,
  from: PlanPeriod,
  to: PlanPeriod,
): boolean => letsHost(site, to) && !letsHost(site, from);

/** The months that a `per` from `perOf` counts; undefined for a program's own wording. */
export const monthsOf = (per: string): number | undefined =>
  Number(/^(\d+) Months$/.exec(per)?.[1]) || undefined;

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

/** What a member pays, and how often. The price is before any tax that comes on top. */
export type PlanPrice = Pick<Plan, 'priceCents' | 'months'>;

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
  /** The price at which they joined a plan. It is theirs, retired or not, until that plan ends or they choose another. */
  kept?: PlanPrice & { period: PlanPeriod };
  /** Set while a free trial runs. */
  trial?: boolean;
  /** Set for someone who has never had a plan, and so gets its free trial. */
  newcomer?: boolean;
}
