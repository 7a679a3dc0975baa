/** How card earnings reach those who earned them, and their monthly statements. */
import { t } from './i18n';
import type { Asset } from './wallet';

export const PAYOUT_SCHEDULES = ['daily', 'weekly', 'monthly', 'manual'] as const;
export type PayoutSchedule = (typeof PAYOUT_SCHEDULES)[number];

/** Only an `active` account is sent money. `gone` is one that Stripe no longer knows. */
export const CONNECT_STANDINGS = [
  'onboarding',
  'reviewing',
  'active',
  'restricted',
  'rejected',
  'gone',
] as const;
export type ConnectStanding = (typeof CONNECT_STANDINGS)[number];

/** Someone's own account at Stripe. */
export interface ConnectAccount {
  standing: ConnectStanding;
  /** Stripe wants more details, though it may still take transfers. */
  detailsDue: boolean;
  /** The operator has paused its transfers. */
  paused: boolean;
}

export interface TransferTerms {
  schedule: PayoutSchedule;
  /** Null where only the operator starts transfers. */
  nextAt: string | null;
  /** A smaller balance waits for a later round. */
  minimumCents: number;
}

/** Where someone's card earnings stand. */
export interface MyPayouts {
  /** Null on a site that pays by hand only. */
  terms: TransferTerms | null;
  account: ConnectAccount | null;
  /** Whether they have, or can expect, anything to be paid. */
  mayConnect: boolean;
  /** An ISO code: their Stripe account's, or else their own. */
  country: string;
  /** Out of escrow, and not yet paid out. */
  owedCents: number;
  /** The part of that which waits for the outcome of a dispute. */
  disputedCents: number;
  /** Whether a refund has left a debt, which stops every payout. */
  inDebt: boolean;
}

export const TRANSFER_STATUSES = ['sending', 'sent', 'failed'] as const;
export const TRANSFER_PROBLEMS = ['funds', 'account', 'refused', 'unanswered', 'books'] as const;
export type TransferProblem = (typeof TRANSFER_PROBLEMS)[number];

export interface CardTransfer {
  _id: string;
  userName: string;
  cents: number;
  /** What has since been taken back at Stripe. */
  reversedCents: number;
  status: (typeof TRANSFER_STATUSES)[number];
  problem: TransferProblem | null;
  /** Stripe's own words for the problem. Only the operator gets them. */
  detail?: string;
  /** Stripe's id for it. */
  reference: string | null;
  createdAt: string;
}

export const problemInWords = (problem: TransferProblem): string =>
  ({
    funds: t('The site’s balance at Stripe was too low.'),
    account: t('The Stripe account could not receive it.'),
    refused: t('Stripe refused it.'),
    unanswered: t('Stripe has not confirmed it yet. The site keeps asking.'),
    books: t('Stripe had an earlier transfer that the site’s books lacked.'),
  })[problem];

/** The operator's view. */
export interface ConnectOverview {
  terms: TransferTerms | null;
  /** All that the card processor has charged; null where that is not booked. */
  feeCents: number | null;
  /** The largest debts in the site's currency, left by refunds of what had been paid out. */
  debtors: { _id: string; userName: string; cents: number }[];
}

export const SANDBOX_STANDINGS = ['active', 'restricted'] as const;
export type SandboxStanding = (typeof SANDBOX_STANDINGS)[number];

export const STATEMENT_PARTS = ['sales', 'pool', 'tips', 'refunds', 'payouts', 'other'] as const;
export type StatementPart = (typeof STATEMENT_PARTS)[number];

/** In base units. The opening balance and the parts add up to the closing one; a debt is below zero. */
export type StatementSums = { asset: Asset } & Record<
  StatementPart | 'opening' | 'closing',
  string
>;

export interface MonthlyStatement {
  /** Such as `2027-01`. */
  month: string;
  /** From this month back to the first in which money moved. */
  months: string[];
  /** The seller's, in which a month begins and ends. */
  timeZone: string;
  sums: StatementSums[];
}

export const statementWords = (): Record<StatementPart | 'opening' | 'closing', string> => ({
  opening: t('Opening balance'),
  sales: t('Sales'),
  pool: t('Share of plan income'),
  tips: t('Tips and donations'),
  refunds: t('Refunds'),
  payouts: t('Payouts'),
  other: t('Other movements'),
  closing: t('Closing balance'),
});
