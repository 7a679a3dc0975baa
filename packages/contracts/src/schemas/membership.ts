import { boolean, object, type ObjectSchema } from 'yup';
import { cardRange } from '../charges';
import { t } from '../i18n';
import type { PlanValues } from '../membership';
import { HOSTS, type HostingRules } from '../site';
import { choice, count, price, text } from './fields';
import { paragraph } from './studio';

export const PLAN_PRICE_RANGE = cardRange(0, 1_000_000);
/** Stripe takes no trial shorter than 48 hours, counted from when its page is paid. */
export const TRIAL_DAYS = { min: 3, max: 90 };
/** A card's first payment cannot be put off for two years, as a change of plan would need. */
export const MAX_PLAN_MONTHS = 12;

export function planSchema(): ObjectSchema<PlanValues> {
  return object({
    name: text({ label: () => t('Name'), max: 30 }),
    price: price(() => t('Price'), PLAN_PRICE_RANGE),
    months: count(() => t('Months'), { min: 1, max: MAX_PLAN_MONTHS }),
    trialDays: count(() => t('Days of free trial'), { ...TRIAL_DAYS, optional: true }).transform(
      (days: unknown) => (days === '0' ? '' : days),
    ),
    retired: boolean().default(false),
    mayHost: boolean().default(true),
  });
}

export function hostingSchema(): ObjectSchema<HostingRules> {
  return object({
    who: choice(HOSTS, () => t('Choose who may host.')),
    approval: boolean().default(false),
  });
}

export function consentSchema(): ObjectSchema<{ text: string }> {
  return object({ text: paragraph(() => t('Consent'), 600) });
}

export function showNoteSchema(): ObjectSchema<{ note: string }> {
  return object({ note: paragraph(() => t('Note')) });
}
