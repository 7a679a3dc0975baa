import type { Instant } from './api';
import type { InvoiceLinks } from './tax';

/** Exact balances in base units, as integer strings. */
export interface Balances {
  tokenUnits: string;
  wei: string;
}

export const ASSETS = ['token', 'bnb', 'cents'] as const;
export type Asset = (typeof ASSETS)[number];

export const TRANSACTION_KINDS = [
  'purchase',
  'subscription',
  'donation',
  'redeem',
  'grant',
  'topUp',
  'earning',
  'refund',
  'deposit',
  'withdrawal',
] as const;
export type TransactionKind = (typeof TRANSACTION_KINDS)[number];

export const TRANSACTION_STATUSES = ['pending', 'completed', 'failed', 'refunded'] as const;
export type TransactionStatus = (typeof TRANSACTION_STATUSES)[number];

export interface Transaction extends InvoiceLinks {
  _id: string;
  kind: TransactionKind;
  status: TransactionStatus;
  title: string;
  asset: Asset;
  /** Base units as an integer string: below zero for what left the user. */
  amount: string;
  createdAt: Instant;
  /** Set for a transfer on the chain. */
  txHash: string | null;
}

/** The explorer page of an address or a transaction: the test network's unless in production. */
export function explorerUrl(environment: string, kind: 'address' | 'tx', id: string): string {
  return `https://${environment === 'production' ? '' : 'testnet.'}bscscan.com/${kind}/${id}`;
}
