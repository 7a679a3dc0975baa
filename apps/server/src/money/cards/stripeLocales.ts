import type Stripe from 'stripe';

type Locale = NonNullable<Stripe.Checkout.SessionCreateParams['locale']>;

/** Stripe refuses any other, Arabic included: docs.stripe.com/js/appendix/supported_locales */
// prettier-ignore
const LOCALES: Locale[] = [
  'bg', 'cs', 'da', 'de', 'el', 'en', 'en-GB', 'es', 'es-419', 'et', 'fi', 'fil', 'fr', 'fr-CA',
  'hr', 'hu', 'id', 'it', 'ja', 'ko', 'lt', 'lv', 'ms', 'mt', 'nb', 'nl', 'pl', 'pt',
  'pt-BR', 'ro', 'ru', 'sk', 'sl', 'sv', 'th', 'tr', 'vi', 'zh', 'zh-HK', 'zh-TW',
];

/** With none, Stripe's page follows the browser. */
export const stripeLocale = (language: string | null): Locale | undefined =>
  [language, language?.split('-')[0]].flatMap((tag) => LOCALES.filter((one) => one === tag))[0];
