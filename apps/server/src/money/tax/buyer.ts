import { t } from '@houselights/contracts/i18n';
import { businessSchema } from '@houselights/contracts/schemas/tax';
import { text } from '@houselights/contracts/schemas/fields';
import type { Business } from '@houselights/contracts/tax';
import type { StringSchema } from 'yup';
import { getCountry } from '../../accounts/countries';
import { readVatNumber } from './vatNumbers';

/** For the body of every sale and its quote. Absent ones stay absent. */
export const buyerFields = {
  country: text({ label: () => t('The country'), required: false })
    .optional()
    .default(undefined) as StringSchema,
  business: businessSchema().optional().default(undefined),
};

export interface TaxedBuyer {
  /** An ISO code. */
  country: string | null;
  business: Business | null;
}

/**
 * Checks what `buyerFields` let through, with a 400 on the field at fault. `fallbackCountry` is the
 * account's, for a request that names none, or the parcel's.
 */
export function readBuyer(
  given: { country?: string; business?: Business },
  fallbackCountry: string | null = null,
): TaxedBuyer {
  const country = given.country ? getCountry(given.country).code : fallbackCountry || null;
  if (!given.business) return { country, business: null };
  const vatNumber = readVatNumber(given.business.vatNumber, country, 'business.vatNumber');
  return { country, business: { ...given.business, vatNumber } };
}
