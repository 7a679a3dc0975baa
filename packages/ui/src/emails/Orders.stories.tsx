import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { NOW } from '../fixtures';
import { coins } from '../fixtures/backstage';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Orders' } satisfies Meta;

const order = { orderId: '6a303d2057c1e84b9f02d7a1', title: 'Velvet Hours' };
const byCard = { asset: 'cents', amount: '499' } as const;
const inTokens = { asset: 'token', amount: coins(100) } as const;
const paid = { ...order, paidAt: NOW, page: 'purchases' } as const;
const parcel = { size: 'M', address: 'Robin Ashby, 12 Canal Street, Portland, OR 97201, US' };

export const Receipt = mailStory(mails.receipt, { ...paid, ...inTokens });
export const ReceiptForAGuest = mailStory(mails.receipt, {
  ...paid,
  ...byCard,
  quantity: 2,
  shows: [{ title: order.title, startsAt: NOW, timeZone: 'Europe/Berlin' }],
  taxes: [{ percent: 19, amount: '80' }],
  loginPath: '/login/by-mail?token=9f02d7a1&email=robin%40example.com',
});
export const ReceiptForAParcel = mailStory(mails.receipt, {
  ...paid,
  ...byCard,
  title: 'Deep End Tee',
  amount: '3500',
  parcel,
});
export const ReceiptForATopUp = mailStory(mails.receipt, {
  ...paid,
  ...byCard,
  title: '500 GLOW',
  amount: '2500',
  addedUnits: coins(500),
  page: 'transactions',
});
export const Shipped = mailStory(mails.shipped, { ...order, ...parcel, title: 'Deep End Tee' });
export const RefundToWallet = mailStory(mails.refund, { ...order, ...inTokens, reason: null });
export const RefundToCardForACancelledShow = mailStory(mails.refund, {
  ...order,
  ...byCard,
  reason: { why: 'cancelled', title: order.title },
});
export const CancelledShowWithItsRefund = mailStory(mails.showNewsWithRefund, {
  why: 'cancelled',
  showId: 'show',
  title: order.title,
  startsAt: '2031-06-14T19:00:00.000Z',
  timeZone: 'Europe/Lisbon',
  refunds: [{ ...order, ...byCard }],
});
export const WaitingForTheBank = mailStory(mails.waitingForBank, {
  ...order,
  ...byCard,
  problem: null,
});
export const BankDebitFailed = mailStory(mails.debitFailed, {
  ...order,
  problem: 'Your bank did not make the payment.',
});
export const PaymentStandsAfterADispute = mailStory(mails.paymentStands, {
  ...order,
  ...byCard,
  page: 'purchases',
});
export const DonationReceived = mailStory(mails.donationReceived, {
  ...inTokens,
  giver: 'robin_ashby',
  message: 'For the encore. Come back soon!',
});
