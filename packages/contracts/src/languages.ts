import { voice } from './i18n';
import type { SiteLanguages } from './site';

/** What the console shows of the site's languages. */
export interface LanguageSettings extends SiteLanguages {
  /** All that could be switched on. */
  shipped: string[];
}

/** One message in one language. Its three wordings are ICU text. */
export interface SiteMessage {
  /** The same in every language. */
  _id: string;
  english: string;
  /** Tells apart messages whose English is the same. */
  context: string | null;
  /** What comes with the site. */
  shipped: string;
  /** What is in force: the operator's wording, else the shipped one. */
  text: string;
}

/** "German" to a reader of English, and "allemand" to one of French. */
export const languageName = (language: string): string =>
  new Intl.DisplayNames(voice().locale, { type: 'language' }).of(language) ?? language;
