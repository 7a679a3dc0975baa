import type { Instant } from '../api';
import { hasTokens } from '../currency';
import { dateFormat } from '../formats';
import { t } from '../i18n';
import { formatCents } from '../money';
import { planOf, type PlanPeriod } from '../plans';
import type { Site } from '../site';
import type { Letter } from './layout';
import { PAGES } from './pages';

type Plans = Pick<Site, 'plans'>;

/** With its hour and zone, since a bare date is another day for many readers. */
const moment = (instant: Instant): string =>
  t('{dateAndTime} UTC', {
    dateAndTime: dateFormat({ dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' }).format(
      new Date(instant),
    ),
  });

export const planChanged = ({
  name,
  byCard,
  startsAt,
}: {
  /** The plan's. */
  name: string;
  byCard: boolean;
  startsAt: Instant;
}): Letter => ({
  subject: t('Your plan has changed: {name} plan', { name }),
  paragraphs: [
    byCard
      ? t(
          'You have chosen the {name} plan, paid by card. Nothing is charged before {dateAndTime}.',
          { name, dateAndTime: moment(startsAt) },
        )
      : t(
          'You have chosen the {name} plan, paid from your balance. Nothing is charged before {dateAndTime}.',
          { name, dateAndTime: moment(startsAt) },
        ),
  ],
  action: PAGES.plan,
});

export interface PlanValues {
  period: PlanPeriod;
  /** When access stops if nothing more is paid. */
  runsUntil: Instant;
}

export const planCancelled = ({ period, runsUntil }: PlanValues, site: Plans = {}): Letter => ({
  subject: t('Your {name} plan is cancelled', { name: planOf(site, period).name }),
  paragraphs: [
    t('It will not renew. You keep everything until {dateAndTime}.', {
      dateAndTime: moment(runsUntil),
    }),
  ],
  action: PAGES.plan,
});

export const planNeedsTopUp = (
  {
    period,
    dueAt,
  }: {
    period: PlanPeriod;
    dueAt: Instant;
  },
  site: Plans = {},
): Letter => ({
  subject: t('Your {name} plan needs a top-up', { name: planOf(site, period).name }),
  paragraphs: [
    t('It renews on {dateAndTime}, and at today’s price your balance is too low for that.', {
      dateAndTime: moment(dueAt),
    }),
  ],
  action: PAGES.plan,
});

export const planNotRenewed = (
  { period, runsUntil, cause }: PlanValues & { cause: 'cardDeclined' | 'lowBalance' | 'noPrice' },
  site: Plans = {},
): Letter => ({
  subject: t('Your {name} plan could not be renewed', { name: planOf(site, period).name }),
  paragraphs: [
    {
      cardDeclined: hasTokens()
        ? t('Your card was declined. You can pay with another card, or from your balance.')
        : t('Your card was declined. You can pay with another card.'),
      lowBalance: t(
        'Your balance is too low. We try again every hour, so top it up, or choose another way to pay.',
      ),
      noPrice: t(
        'We have no current price for our token, so nothing was charged. The fault is ours, and the days until we have one are free. We try again every hour, and you can still cancel.',
      ),
    }[cause],
    t('You keep everything until {dateAndTime}. If the plan is still unpaid then, it ends.', {
      dateAndTime: moment(runsUntil),
    }),
  ],
  action: PAGES.plan,
});

export const planEnded = ({ period }: { period: PlanPeriod }, site: Plans = {}): Letter => ({
  subject: t('Your {name} plan has ended', { name: planOf(site, period).name }),
  paragraphs: [
    t(
      'It could not be renewed, and nothing more will be charged. What you have bought stays yours.',
    ),
  ],
  action: PAGES.plan,
});

export interface TrialValues {
  /** The plan's. */
  name: string;
  /** Of each payment, with tax. */
  cents: number;
  months: number;
  endsAt: Instant;
}

const afterTrial = ({ cents, months, endsAt }: TrialValues): string =>
  t(
    '{months, plural, one {It is free until {dateAndTime}. Then it costs {price} every month, unless you cancel before.} other {It is free until {dateAndTime}. Then it costs {price} every # months, unless you cancel before.}}',
    { months, price: formatCents(cents), dateAndTime: moment(endsAt) },
  );

export const trialBegun = (trial: TrialValues): Letter => ({
  subject: t('Your free trial of the {name} plan has begun', { name: trial.name }),
  paragraphs: [afterTrial(trial)],
  action: PAGES.plan,
});

export const trialEnding = (trial: TrialValues): Letter => ({
  subject: t('Your free trial of the {name} plan ends soon', { name: trial.name }),
  paragraphs: [afterTrial(trial)],
  action: PAGES.plan,
});
