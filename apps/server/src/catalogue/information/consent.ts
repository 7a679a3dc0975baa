import { t } from '@houselights/contracts/i18n';
import type { Consent } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';
import { refuse } from '../../platform/http';

/** What an order records of the buyer's consent; null where the site asks for none. Refuses one that is missing. */
export function requireConsent(
  { pages }: Pick<Site, 'pages'>,
  given: boolean | undefined,
  now = new Date(),
): Consent | null {
  if (!pages?.consent) return null;
  if (given) return { text: pages.consent, pages: pages.checkout, at: now.toISOString() };
  // With its text, since a page that was opened before it was asked for shows none.
  throw refuse.invalid(t('Agree to this before you pay: {consent}', { consent: pages.consent }), {
    consent: t('Tick this box to go on.'),
  });
}
