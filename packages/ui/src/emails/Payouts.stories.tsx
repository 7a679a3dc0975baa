import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Payouts' } satisfies Meta;

export const AccountReady = mailStory(mails.payoutsReady, {});
export const AccountStopped = mailStory(mails.payoutsStopped, {});
export const Transferred = mailStory(mails.transferSent, { cents: 41_280 });
export const TransferFailed = mailStory(mails.transferFailed, { cents: 9600, problem: 'funds' });
export const TransferReversed = mailStory(mails.transferReversed, { cents: 2800 });
export const ForTheOperator = mailStory(mails.transfersNeedAttention, { problem: 'funds' });
