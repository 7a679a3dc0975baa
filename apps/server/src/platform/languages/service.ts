import { createVoice, SOURCE_LANGUAGE, type Voice } from '@houselights/contracts/i18n';
import type { SiteLanguages } from '@houselights/contracts/site';
import { createHash } from 'node:crypto';
import { namedIn, nearest } from './acceptLanguage';
import { catalogueOf, SHIPPED_LANGUAGES } from './catalogues';
import { inVoice } from './speaking';

/** ICU text by the message's id. */
type Texts = Record<string, string>;
export type Rewordings = Record<string, Texts>;

export interface Languages {
  /** Changed in place, so `site.languages` is this same object. */
  readonly offered: SiteLanguages;
  /** Changes with the rewordings, and is the same in every process. */
  readonly version: string;
  /** The first that is on, else the site's default. */
  choose(...wanted: (string | null | undefined)[]): string;
  /** The most wanted language of an `Accept-Language` header that is on. */
  fromHeader(acceptLanguage: string | undefined): string | null;
  /** The catalogue with the operator's rewordings over it. */
  messagesOf(language: string): Texts;
  /** The operator's rewordings alone. */
  rewordingsOf(language: string): Texts;
  voiceOf(language: string): Voice;
  /** Runs `work`, and all that it awaits, in that language. */
  speak<T>(language: string, work: () => T): T;
  /** Puts in force what the console has saved. */
  adopt(offered: SiteLanguages, rewordings: Rewordings): void;
}

const versionOf = (rewordings: Rewordings): string =>
  createHash('sha256').update(JSON.stringify(rewordings)).digest('hex').slice(0, 12);

export function createLanguages(configured: SiteLanguages): Languages {
  const offered = { ...configured };
  let rewordings: Rewordings = {};
  let version = versionOf(rewordings);
  const spoken = new Map<string, { messages: Texts; voice: Voice }>();

  function open(wanted: string): { messages: Texts; voice: Voice } {
    const language = SHIPPED_LANGUAGES.includes(wanted) ? wanted : SOURCE_LANGUAGE;
    const kept = spoken.get(language);
    if (kept) return kept;
    const messages = { ...catalogueOf(language), ...rewordings[language] };
    const made = { messages, voice: createVoice(language, messages) };
    spoken.set(language, made);
    return made;
  }

  const firstOn = (wanted: (string | null | undefined)[]): string | undefined =>
    wanted.map((tag) => nearest(offered.on, tag ?? '')).find(Boolean);

  return {
    offered,
    get version() {
      return version;
    },
    choose: (...wanted) => firstOn(wanted) ?? offered.default,
    fromHeader: (header) => firstOn(namedIn(header)) ?? null,
    messagesOf: (language) => open(language).messages,
    rewordingsOf: (language) => rewordings[language] ?? {},
    voiceOf: (language) => open(language).voice,
    speak: (language, work) => inVoice(open(language).voice, work),
    adopt(nowOffered, nowReworded) {
      Object.assign(offered, nowOffered);
      rewordings = nowReworded;
      version = versionOf(rewordings);
      spoken.clear();
    },
  };
}
