import { phrase, type Phrase } from '@houselights/contracts/i18n';
import { planOf, type PlanPeriod } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';

/**
 * What orders and statements are called. Rows keep these texts as their ids: to change one, add the
 * new text and leave the old one here, or those rows go back to English.
 */
export const TITLES = {
  plan: (period: PlanPeriod, site: Pick<Site, 'plans'> = {}) =>
    phrase('{name} plan', { name: planOf(site, period).name }),
  planGift: (name: string) => phrase('{name} plan, as a gift', { name }),
  topUp: (tokenSymbol: string) => phrase('{tokenSymbol} top-up', { tokenSymbol }),
  donation: (recipient: string) => phrase('Donation to {recipient}', { recipient }),
  tip: (title: string) => phrase('Tip during {title}', { title }),
  code: (code: string) => phrase('Code {code}', { code }),
  welcome: () => phrase('Demo welcome gift'),
  cardPayout: () => phrase('Card earnings paid out'),
  payoutReversed: () => phrase('Payout taken back'),
  revenue: () => phrase('The site’s revenue'),
  tax: () => phrase('Tax that buyers paid'),
  deposit: () => phrase('Received at your deposit address'),
  queued: (address: string) => phrase('Waiting to be sent to {address}', { address }),
  signed: (address: string) => phrase('On its way to {address}', { address }),
  completed: (address: string) => phrase('Sent to {address}', { address }),
  returned: (address: string) =>
    phrase('Could not be sent to {address}, and is back in your balance', { address }),
} satisfies Record<string, (value: never) => Phrase>;
