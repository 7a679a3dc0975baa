/** What countries are called, and finding one by any of its names. */
import type { Country } from '@houselights/contracts/accounts';
import { fold } from '@houselights/contracts/folding';
import { OTHER_NAMES } from './otherNames';

const namers = new Map<string, Intl.DisplayNames>();

function regionName(
  code: string,
  locale: string,
  style: 'long' | 'short' = 'long',
): string | undefined {
  if (!/^[A-Z]{2}$/.test(code)) return undefined;
  const namer =
    namers.get(locale + style) ??
    new Intl.DisplayNames(locale, { type: 'region', style, fallback: 'none' });
  namers.set(locale + style, namer);
  return namer.of(code);
}

export const nameOf = ({ code, name }: Country, locale: string): string =>
  regionName(code, locale) ?? name;

export function inOrder(countries: readonly Country[], locale: string): Country[] {
  const { compare } = new Intl.Collator(locale);
  return [...countries].sort((a, b) => compare(nameOf(a, locale), nameOf(b, locale)));
}

const plain = (text: string): string =>
  fold(text)
    .replace(/[\p{M}.'’ʼ]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** In the language most spoken there. */
function ownName(code: string): string | undefined {
  if (!/^[A-Z]{2}$/.test(code)) return undefined;
  const { language, script } = new Intl.Locale('und', { region: code }).maximize();
  return regionName(code, script ? `${language}-${script}` : language);
}

const folded = new Map<string, string[]>();

/** The name on show comes first. */
function namesOf(country: Country, locale: string): string[] {
  const { code, name } = country;
  const key = [locale, code, name].join();
  const names =
    folded.get(key) ??
    [
      nameOf(country, locale),
      regionName(code, locale, 'short'),
      regionName(code, 'en'),
      name,
      ownName(code),
      ...(OTHER_NAMES[code] ?? []),
    ].flatMap((each) => (each ? [plain(each)] : []));
  folded.set(key, names);
  return names;
}

/** Lower is better, and -1 is no match. */
function rank(country: Country, query: string, locale: string): number {
  const names = namesOf(country, locale);
  const [shown = ''] = names;
  return [
    shown === query,
    names.includes(query),
    shown.startsWith(query),
    country.code.toLowerCase() === query,
    shown.includes(` ${query}`),
    names.some((name) => ` ${name}`.includes(` ${query}`)),
    names.some((name) => name.includes(query)),
  ].indexOf(true);
}

/** The countries that go by what is typed, best match first. Equals keep their order. */
export function findCountries(countries: Country[], typed: string, locale: string): Country[] {
  const query = plain(typed);
  if (!query) return countries;
  return countries
    .map((country) => ({ country, place: rank(country, query, locale) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place)
    .map(({ country }) => country);
}
