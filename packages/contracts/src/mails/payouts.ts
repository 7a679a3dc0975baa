import { t } from '../i18n';
import { formatCents } from '../money';
import { problemInWords, type TransferProblem } from '../payouts';
import type { Letter } from './layout';

const toStudio = (): Letter['action'] => ({
  label: t('See your payouts'),
  path: '/studio/payouts',
});

export const payoutsReady = (): Letter => ({
  subject: t('Your Stripe account is ready for payouts'),
  paragraphs: [
    t('Your card earnings can now be transferred to it.'),
    t('If you did not set this up, change your password and tell us at once.'),
  ],
  action: toStudio(),
});

export const payoutsStopped = (): Letter => ({
  subject: t('Your Stripe account cannot receive payouts'),
  paragraphs: [t('Your earnings are kept for you meanwhile. Your studio says what to do.')],
  action: toStudio(),
});

export const transferSent = ({ cents }: { cents: number }): Letter => ({
  subject: t('{amount} has been transferred to you', { amount: formatCents(cents) }),
  paragraphs: [t('It is in your Stripe account. Stripe pays it on to your bank.')],
  action: toStudio(),
});

export const transferFailed = (failed: { cents: number; problem: TransferProblem }): Letter => ({
  subject: t('A transfer of {amount} did not go through', { amount: formatCents(failed.cents) }),
  paragraphs: [problemInWords(failed.problem), t('The amount is back in your card earnings.')],
  action: toStudio(),
});

export const transferReversed = ({ cents }: { cents: number }): Letter => ({
  subject: t('{amount} of a transfer has been taken back', { amount: formatCents(cents) }),
  paragraphs: [
    t(
      'It has left your Stripe account. It repays any debt, and the rest is in your card earnings.',
    ),
  ],
  action: toStudio(),
});

export const transfersNeedAttention = ({ problem }: { problem: TransferProblem }): Letter => ({
  subject: t('A transfer to an artist needs attention'),
  paragraphs: [problemInWords(problem), t('The console lists every transfer and its outcome.')],
  action: { label: t('Open the console'), path: '/admin/payouts' },
});
