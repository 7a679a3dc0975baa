import type { Country } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { countries, getCountryCode, type TCountryCode } from 'countries-list';
import { refuse } from '../../platform/http';

export const COUNTRIES: Country[] = Object.entries(countries)
  .map(([code, { name }]) => ({ code, name }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

const byCode = new Map(COUNTRIES.map((country) => [country.code, country]));

/** By ISO code, or by English or native name, in any case. */
export function findCountry(nameOrCode: string): Country | undefined {
  const given = nameOrCode.trim();
  return byCode.get(given.toUpperCase()) ?? byCode.get(getCountryCode(given) || '');
}

/** For address rules, which follow the country. Empty for one that is not known. */
export const countryCodeOf = (nameOrCode: string): string => findCountry(nameOrCode)?.code ?? '';

/** A 400 on the named field for a country that is not in the list. */
export function getCountry(nameOrCode: string, field = 'country'): Country {
  const country = findCountry(nameOrCode);
  if (country) return country;
  const message = t('This country is not known. Give its English name or its two-letter code.');
  throw refuse.invalid(message, { [field]: message });
}

export const currenciesOf = (code: string): string[] =>
  countries[code as TCountryCode]?.currency ?? [];
