import { boolean, object, string, type ObjectSchema } from 'yup';
import { cardRange } from '../charges';
import { PAYMENT_METHODS, type PaymentMethod } from '../checkout';
import { t } from '../i18n';
import { choice, code, price, text } from './fields';

export const DONATION_RANGE = cardRange(100, 1_000_000);
export const TOP_UP_RANGE = cardRange(100, 100_000);

export interface RedeemValues {
  code: string;
}

export function redeemSchema(): ObjectSchema<RedeemValues> {
  return object({ code: code(() => t('The code')) });
}

export interface DonationValues {
  recipientId: string;
  /** As typed: read it with `priceCents`. */
  amount: string;
  /** With tokens, gives the balance to its last unit in place of the amount. */
  wholeBalance: boolean;
  message: string;
  method: PaymentMethod;
}

export function donationSchema(): ObjectSchema<DonationValues> {
  return object({
    recipientId: text({ label: () => t('Recipient'), required: () => t('Choose who to support.') }),
    amount: price(() => t('Amount'), DONATION_RANGE).when(
      ['wholeBalance', 'method'],
      ([all, method], rule) => (all && method === 'tokens' ? string().default('') : rule),
    ),
    wholeBalance: boolean().default(false),
    message: text({ label: () => t('Message'), required: false, max: 280, multiline: true }),
    method: choice(PAYMENT_METHODS, () => t('Choose how to pay.')),
  });
}

export interface TopUpValues {
  /** As typed: read it with `priceCents`. */
  amount: string;
  /** `wallet` is BNB from an external wallet. */
  method: 'card' | 'bnb' | 'wallet';
}

export function topUpSchema(): ObjectSchema<TopUpValues> {
  return object({
    amount: price(() => t('Amount'), TOP_UP_RANGE),
    method: choice(['card', 'bnb', 'wallet'] as const, () => t('Choose how to pay.')),
  });
}
