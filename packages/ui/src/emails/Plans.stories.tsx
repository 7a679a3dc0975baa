import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { hoursFromNow } from '../fixtures';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Plans' } satisfies Meta;

const period = 'Season';
const soon = hoursFromNow(72);
const plan = { period, runsUntil: soon } as const;

export const PlanChanged = mailStory(mails.planChanged, {
  name: 'Diamond',
  byCard: true,
  startsAt: soon,
});
export const PlanCancelled = mailStory(mails.planCancelled, plan);
export const NeedsATopUp = mailStory(mails.planNeedsTopUp, { period, dueAt: soon });
export const RenewalCardDeclined = mailStory(mails.planNotRenewed, {
  ...plan,
  cause: 'cardDeclined',
});
export const RenewalBalanceTooLow = mailStory(mails.planNotRenewed, {
  ...plan,
  cause: 'lowBalance',
});
export const RenewalWithNoTokenPrice = mailStory(mails.planNotRenewed, {
  ...plan,
  cause: 'noPrice',
});
export const PlanEnded = mailStory(mails.planEnded, { period });

const trial = { name: 'Balcony', cents: 600, months: 1, endsAt: soon };
export const TrialBegun = mailStory(mails.trialBegun, trial);
export const TrialEnding = mailStory(mails.trialEnding, trial);
