import { t } from '@houselights/contracts/i18n';
import type { TransactionKind, TransactionStatus } from '@houselights/contracts/wallet';

export const KIND_LABELS: Record<TransactionKind, string> = {
  get purchase() {
    return t('Purchase', { context: 'noun' });
  },
  get subscription() {
    return t('Subscription');
  },
  get donation() {
    return t('Donation');
  },
  get redeem() {
    return t('Redeemed code');
  },
  get grant() {
    return t('Gift');
  },
  get topUp() {
    return t('Top-up');
  },
  get earning() {
    return t('Earning');
  },
  get refund() {
    return t('Refund', { context: 'noun' });
  },
  get deposit() {
    return t('Deposit', { context: 'noun' });
  },
  get withdrawal() {
    return t('Withdrawal');
  },
};

export const STATUS_LABELS: Record<TransactionStatus, string> = {
  get pending() {
    return t('Pending');
  },
  get completed() {
    return t('Completed');
  },
  get failed() {
    return t('Failed');
  },
  get refunded() {
    return t('Refunded');
  },
};
