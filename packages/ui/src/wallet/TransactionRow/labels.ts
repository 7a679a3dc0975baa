import type { TransactionKind, TransactionStatus } from '@houselights/contracts/wallet';

export const KIND_LABELS: Record<TransactionKind, string> = {
  purchase: 'Purchase',
  subscription: 'Subscription',
  donation: 'Donation',
  redeem: 'Redeemed code',
  grant: 'Gift',
  topUp: 'Top-up',
  earning: 'Earning',
  refund: 'Refund',
  deposit: 'Deposit',
  withdrawal: 'Withdrawal',
};

export const STATUS_LABELS: Record<TransactionStatus, string> = {
  pending: 'Pending',
  completed: 'Completed',
  failed: 'Failed',
  refunded: 'Refunded',
};
