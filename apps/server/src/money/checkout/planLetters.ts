import { PLANS } from '@houselights/contracts/plans';
import type { SubscriptionRow } from '../../catalogue/subscriptions';
import { day, type Letter } from './mails';

export const PLAN_PAGE = { label: 'See your plan', path: '/upgrade' };

export const changeLetter = (title: string, startsAt: Date): Letter => ({
  subject: `Your plan has changed: ${title}`,
  paragraphs: [`You are on the ${title}. Nothing is charged before ${day(startsAt)}.`],
  action: PLAN_PAGE,
});

export function planLetter(
  news: 'cancelled' | 'failed' | 'ended',
  { period, accessEnds, renewsBy }: SubscriptionRow,
): Letter {
  const plan = `Your ${PLANS[period].name} plan`;
  const cause = renewsBy === 'card' ? 'Your card was declined' : 'Your balance is too low';
  const [subject, paragraph] = {
    cancelled: [
      `${plan} is cancelled`,
      `It will not renew. You keep everything until ${day(accessEnds)}.`,
    ],
    failed: [
      `${plan} could not be renewed`,
      `${cause}. We will keep trying until the plan ends on ${day(accessEnds)}.`,
    ],
    ended: [
      `${plan} has ended`,
      'It could not be renewed, and nothing more will be charged. What you have bought stays yours.',
    ],
  }[news] as [string, string];
  return { subject, paragraphs: [paragraph], action: PLAN_PAGE };
}
