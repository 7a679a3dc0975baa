import { LANGUAGE_COOKIE, languageInCookies } from '@houselights/contracts/pages';

const KEPT_S = 365 * 24 * 3600;

/** The language that this browser's pages are rendered in. */
export interface LanguageChoice {
  read(): string | undefined;
  /** False where cookies are blocked. */
  keep(language: string): boolean;
}

declare module '../../runtime/store/services' {
  interface Services {
    languageChoice?: LanguageChoice;
  }
}

export function createLanguageChoice(holder: { cookie: string }): LanguageChoice {
  function read(): string | undefined {
    try {
      return languageInCookies(holder.cookie);
    } catch {
      return undefined;
    }
  }
  return {
    read,
    keep(language) {
      try {
        holder.cookie = `${LANGUAGE_COOKIE}=${language}; Max-Age=${KEPT_S}; Path=/; SameSite=Lax`;
      } catch {
        // The check below finds that it was not stored.
      }
      return read() === language;
    },
  };
}
