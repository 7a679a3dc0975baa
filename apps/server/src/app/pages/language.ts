import { LANGUAGE_PARAMETER, languageInCookies } from '@houselights/contracts/pages';
import type { FastifyRequest } from 'fastify';
import type { Languages } from '../../platform/languages';

export interface PageLanguage {
  language: string;
  /** The `Vary` header of an answer in it. */
  vary: string;
}

/** The address's language, else the visitor's choice, else the browser's, else the site's default. */
export function pageLanguage({ url, headers }: FastifyRequest, languages: Languages): PageLanguage {
  const { on } = languages.offered;
  const named = new URLSearchParams(/\?(.*)/s.exec(url)?.[1]).get(LANGUAGE_PARAMETER);
  const language = languages.choose(
    named,
    languageInCookies(headers.cookie),
    languages.fromHeader(headers['accept-language']),
  );
  const isForAll = language === named || on.length === 1;
  return {
    language,
    vary: isForAll ? 'accept-encoding' : 'accept-encoding, accept-language, cookie',
  };
}
