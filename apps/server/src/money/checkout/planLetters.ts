import { PLANS } from '@houselights/contracts/plans';
import { dueAt, runsUntil, type SubscriptionRow } from '../../catalogue/subscriptions';
import type { Letter } from './mails';
import type { OrderRow } from './tables';

export const PLAN_PAGE = { label: 'See your plan', path: '/upgrade' };

/** With its hour and zone, since a bare date is another day for many readers. */
const moment = (instant: Date): string =>
  `${instant.toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })} UTC`;

export const changeLetter = ({ title, method }: OrderRow, startsAt: Date): Letter => ({
  subject: `Your plan has changed: ${title}`,
  paragraphs: [
    `You have chosen the ${title}, paid ${method === 'card' ? 'by card' : 'from your balance'}. Nothing is charged before ${moment(startsAt)}.`,
  ],
  action: PLAN_PAGE,
});

function failure({ renewsBy, priceOutage }: SubscriptionRow): string {
  if (renewsBy === 'card')
    return 'Your card was declined. You can pay with another card, or from your balance.';
  return priceOutage
    ? 'We have no current price for our token, so nothing was charged. The fault is ours, and the days until we have one are free. We try again every hour, and you can still cancel.'
    : 'Your balance is too low. We try again every hour, so top it up, or choose another way to pay.';
}

export function planLetter(
  news: 'cancelled' | 'short' | 'failed' | 'ended',
  row: SubscriptionRow,
): Letter {
  const plan = `Your ${PLANS[row.period].name} plan`;
  const kept = `You keep everything until ${moment(runsUntil(row))}.`;
  const [subject, ...paragraphs] = {
    cancelled: [`${plan} is cancelled`, `It will not renew. ${kept}`],
    short: [
      `${plan} needs a top-up`,
      `It renews on ${moment(dueAt(row))}, and at today’s price your balance is too low for that.`,
    ],
    failed: [
      `${plan} could not be renewed`,
      failure(row),
      `${kept} If the plan is still unpaid then, it ends.`,
    ],
    ended: [
      `${plan} has ended`,
      'It could not be renewed, and nothing more will be charged. What you have bought stays yours.',
    ],
  }[news] as [string, ...string[]];
  return { subject, paragraphs, action: PLAN_PAGE };
}
