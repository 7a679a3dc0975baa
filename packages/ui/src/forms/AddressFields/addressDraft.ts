import { DEFAULT_COUNTRY } from '@houselights/contracts/accounts';
import {
  ADDRESS_PARTS,
  type AddressPrefix,
  type AddressValues,
} from '@houselights/contracts/schemas/billing';

/** One address's values: what was saved, or blanks in the default country. */
export function addressDraft<P extends AddressPrefix>(
  prefix: P,
  saved?: Partial<AddressValues<P>> | null,
): AddressValues<P> {
  const entries = ADDRESS_PARTS.map((part) => [
    `${prefix}_${part}`,
    saved?.[`${prefix}_${part}`] || (part === 'country' ? DEFAULT_COUNTRY.code : ''),
  ]);
  return Object.fromEntries(entries) as AddressValues<P>;
}
