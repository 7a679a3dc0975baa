import type { StaffRole } from './staff';
import type { Role } from './accounts';
import type { Instant } from './api';
import type { ItemKind, Sort } from './catalogue';
import type { ChainAsset, Reconciliation } from './chain';
import type { Charge, OrderStatus } from './checkout';
import type { InformationPage } from './pages';
import type { ConnectAccount } from './payouts';
import type { PlanPeriod } from './plans';
import type { ReportReason } from './reports';
import type { ArtistValues } from './schemas/hosting';
import type { Brand, FieldMinimums, HostingRules, Navigation, OutsideLink } from './site';
import type { DayFigures, Sums } from './studio';
import type { InvoiceLinks } from './tax';

export interface Overview {
  /** Oldest first. The sums are what buyers paid, less refunds. */
  days: DayFigures[];
  /** The operator's own, since the site began. */
  revenue: Sums;
  /** What buyers have paid in tax since then, less refunds and collected tokens. Absent while there is none. */
  tax?: Sums;
  /** What is left to give or sell, in base units. */
  floatUnits: string;
  /** False while the float has never been used. */
  floatIsLow: boolean;
  waiting: { applications: number; reports: number; orders: number; jobs: number };
}

/** A show whose ticket income waits for the operator's decision. */
export interface HeldShow {
  _id: string;
  title: string;
  host: string | null;
  hostSuspended: boolean;
  airedS: number;
  tickets: number;
}

export const HELD_DECISIONS = ['payOut', 'refund'] as const;
export type HeldDecision = (typeof HELD_DECISIONS)[number];

/** The ledger against itself and against the chain. */
export interface Books {
  /** `off` on a site with no chain, `down` while it does not answer. */
  chain: Reconciliation | 'off' | 'down';
  /** In sentences. Empty when everything agrees. */
  faults: string[];
}

export interface Application extends Omit<ArtistValues, 'rights'> {
  _id: string;
  userName: string;
  email: string;
  status: 'pending' | 'approved' | 'declined';
  createdAt: Instant;
}

export interface DecisionValues {
  /** The plan that comes with an approval; empty for none. */
  plan: PlanPeriod | '';
  /** Goes in the mail to the applicant. */
  note: string;
}

export interface Report {
  _id: string;
  subject: 'comment' | 'item';
  itemTitle: string;
  /** Null once the item is gone. */
  href: string | null;
  /** The comment as it stood when it was reported. */
  comment: { message: string; author: string } | null;
  reason: ReportReason;
  note: string;
  reporter: string;
  status: 'open' | 'removed' | 'dismissed';
  createdAt: Instant;
}

export interface Person {
  _id: string;
  userName: string;
  email: string;
  avatarColor: string;
  role: Role;
  staff?: StaffRole[];
  /** A guest has no account, and an account is `unconfirmed` until its mailed link is opened. */
  unproved?: 'guest' | 'unconfirmed';
  isArtist: boolean;
  suspended: boolean;
  createdAt: Instant;
}

/** One thing in an order. */
export interface SaleLine {
  _id: string;
  title: string;
  quantity: number;
  /** What was paid for it, and how much of that has not gone back. */
  charge: Charge;
  left: Charge;
  /** Whether it has been refunded and taken from the buyer. */
  takenBack: boolean;
}

/** An amount, which leaves the buyer the goods, or some lines or tickets, which does not. */
export interface PartRefund {
  /** In the base units that paid for the order: cents for a card. */
  units?: string;
  lineIds?: string[];
  /** So many of its tickets, unclaimed ones first. */
  tickets?: number;
  /** The base units refunded before this. If that is no longer so, nothing is refunded. */
  refundedUnits?: string;
}

export interface Sale extends InvoiceLinks {
  _id: string;
  title: string;
  buyer: string;
  charge: Charge;
  /** Set when a part of it has been given back. */
  refunded?: Charge | null;
  status: OrderStatus;
  shipment: { size: string; address: string } | null;
  lines?: SaleLine[];
  /** Set where it has several tickets, which can be refunded one by one. */
  tickets?: number;
  /** Something to see to at the card processor. */
  alert: 'disputed' | 'refundFailed' | null;
  createdAt: Instant;
}

/** The site's own share that has not been collected, in base units. Refunds can take it below zero. */
export interface Revenue extends Record<ChainAsset, string> {
  /** The part that backs users' balances until debts from refunds are repaid. */
  kept?: Record<ChainAsset, string>;
  /** What the site lacks to pay out every user. */
  short?: Record<ChainAsset, string>;
  /** The tokens that buyers have paid as tax, if there are any. They are no part of the revenue. */
  taxTokens?: string;
}

export const REVENUE_TARGETS = ['wallet', 'float'] as const;

export interface Collection {
  asset: ChainAsset;
  units: string;
  /** The admin's own wallet, or for tokens the float. */
  to: (typeof REVENUE_TARGETS)[number];
  /** Takes it from the tax, and not from the revenue. */
  tax?: boolean;
}

/** Someone whose card earnings wait to be paid out. */
export interface Payee {
  _id: string;
  userName: string;
  email: string;
  cents: number;
  /** Their account at Stripe, if they have begun one. */
  connect?: ConnectAccount;
}

export interface CharityValues {
  title: string;
  /** The email or user name of the account that receives its donations. */
  payee: string;
  listed: boolean;
}

export type Charity = CharityValues & { _id: string };

export interface IssuedCode {
  /** The code itself. */
  _id: string;
  /** In words. */
  reward: string;
  uses: number;
  maxUses: number | null;
  expiresAt: Instant | null;
  expired: boolean;
}

export interface CodeValues {
  /** Empty to have one made. */
  code: string;
  reward: 'tokens' | 'plan' | 'item';
  coins: string;
  plan: PlanPeriod;
  itemId: string;
  /** Empty for no limit. */
  maxUses: string;
  /** `YYYY-MM-DD`: it works through that day, in UTC. Empty for no end. */
  lastDay: string;
}

export const SHELF_KINDS = [
  'video',
  'program',
  'star',
  'channel',
  'venue',
  'clothes',
  'blog',
] as const satisfies ItemKind[];

export interface ShelfValues {
  title: string;
  kind: (typeof SHELF_KINDS)[number];
  /** Empty for the kind's usual order. */
  sort: Sort | '';
  /** Empty for all. */
  category: string;
  published: boolean;
  /** It holds `itemIds`, of any kinds and in that order, and does not fill itself. */
  picked?: boolean;
  itemIds?: string[];
}

export const MAX_PICKED = 24;

export interface PickedItem {
  _id: string;
  title: string;
  /** False while it is in no public list, as a draft or a cancelled show is. */
  shown: boolean;
}

export type HomeShelf = ShelfValues & {
  _id: string;
  /** Those of `itemIds` that have not been deleted. */
  items?: PickedItem[];
};

export type PageValues = InformationPage & {
  published: boolean;
  /** Where it is linked while it is published. */
  inFooter?: boolean;
  atCheckout?: boolean;
};

export interface FailedJob {
  _id: string;
  queue: string;
  error: string;
  attempts: number;
  failedAt: Instant;
}

export interface AuditEntry {
  _id: string;
  admin: string;
  action: string;
  subject: string;
  /** Null stands for nothing, before or after. */
  changes?: { what: string; from: string | null; to: string | null }[];
  /** The money that it moved, or the price of what it gave or took. */
  amount?: Charge;
  /** False when the server failed or stopped during the act, which may or may not have been done. */
  finished: boolean;
  at: Instant;
}

export interface PriceValues {
  /** `default` is what the server's environment says. */
  source: 'default' | 'fixed' | 'coingecko';
  usd: string;
  coingeckoId: string;
}

/** What the console can change, by section. Each replaces what the environment says. */
export interface Settings {
  branding: { name: string; brand: Brand | null };
  logo: { url: string | null; aspect?: number };
  /** An empty one is hidden. */
  links: Record<OutsideLink, string>;
  /** Each plan's extra benefits, one a line. */
  plans: Record<PlanPeriod, string>;
  minimums: { [Field in keyof FieldMinimums]: string };
  price: PriceValues;
  hosting?: HostingRules;
  /** What a buyer must agree to before paying. Empty for nothing. */
  consent?: { text: string };
  navigation?: Navigation;
  /** Whether the checklist has been taken off the overview. */
  checklist?: { hidden: boolean };
}
