import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { APIRequestContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import PO from 'pofile';

const ENGLISH_DATE = new RegExp(
  [
    /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d\d?\b/,
    /\b(Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?\b/,
    /\b(January|February|March|May|June|July|October|December)\b/,
    /\d\s?[AP]M\b|\b\d\d?\/\d\d?\/\d\d|\b(ago|yesterday|tomorrow)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Addresses, ids, the tests' user names, and the signs that `Intl` writes in Latin letters everywhere. */
const UNTRANSLATABLE = /https?:\/\/\S+|[\w.]+@[\w.]+|[\da-f-]{36}|fan\d+|US\$|UTC/g;
const COLLECTIONS = ['videos', 'programs', 'stars', 'channels', 'venues', 'blogs', 'clothes'];
const WRITTEN_BY_USERS = /^(title|name|description|excerpt|location|category|categories)$/;

const latinWords = (text: string) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];
const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const patternOf = (message: string) =>
  new RegExp(`^${message.split(/{\w+}/).map(escaped).join('.+')}$`);

/** Tells whether a text is one of these messages. One of placeholders alone would fit any text. */
function matcherOf(messages: string[]) {
  const worded = messages.filter((message) => /\p{L}/u.test(message.replace(/{\w+}/g, '')));
  const patterns = worded.map(patternOf);
  return (text: string) => patterns.some((pattern) => pattern.test(text));
}

/** A compiled message's own text, without its placeholders and tags. */
function literals(tokens): string[] {
  return [tokens].flat().flatMap((token) => {
    if (typeof token === 'string') return token.replace(/<\/?\w+\/?>/g, ' ');
    return typeof token?.[2] === 'object' ? Object.values(token[2]).flatMap(literals) : [];
  });
}

const vocabulary = (messages: string[]) =>
  new Set(messages.flatMap((text) => literals(compileMessage(text))).flatMap(latinWords));

/** Every weekday, month and age as `Intl` writes them: German's Thursday, "Do.", is an English word too. */
function calendarOf(language: string): string[] {
  const days = Array.from({ length: 365 }, (_, day) => new Date(2026, 0, day + 1));
  return (['long', 'short'] as const).flatMap((style) => {
    const dates = new Intl.DateTimeFormat(language, {
      weekday: style,
      month: style,
      day: 'numeric',
    });
    const ages = new Intl.RelativeTimeFormat(language, { style });
    return [
      ...days.map((day) => dates.format(day)),
      ...(['minute', 'hour', 'day'] as const).map((unit) => ages.format(-2, unit)),
    ];
  });
}

/** A shipped language, as its catalogue has it. */
export function readLanguage(language: string) {
  const file = new URL(`../../locales/${language}.po`, import.meta.url);
  const { items } = PO.parse(readFileSync(file, 'utf8'));
  const english = items.map(({ msgid }) => msgid);
  const translated = items.map(({ msgstr }) => msgstr[0]);
  const isEnglish = matcherOf(english);
  const isTranslated = matcherOf(translated);
  const englishWords = vocabulary(english);
  const ownWords = vocabulary([...translated, ...calendarOf(language)]);
  const isLatin = new Intl.Locale(language).maximize().script === 'Latn';
  const isForeign = (word: string) => !ownWords.has(word) && (!isLatin || englishWords.has(word));

  function say(id: string): string {
    const item = items.find(({ msgid, msgctxt }) => msgid === id && !msgctxt);
    if (!item?.msgstr[0]) throw new Error(`${language}.po lacks “${id}”.`);
    return item.msgstr[0];
  }

  return {
    /** The translation of a message that has no placeholders. */
    say,
    /** Matches a message's translation, whatever fills its placeholders. */
    pattern: (id: string) => patternOf(say(id)),
    /**
     * The texts that are an English message, or hold an English date or a word that only the English
     * catalogue has; in another script, any Latin word that its own lacks. `content` is what users wrote.
     */
    englishIn(texts: string[], content: string[]): string[] {
      const longestFirst = [...new Set(content)].sort((a, b) => b.length - a.length);
      const written = new RegExp(longestFirst.map(escaped).join('|'), 'g');
      return [...new Set(texts)].filter((text) => {
        const rest = text.replace(UNTRANSLATABLE, ' ').replace(written, '…').trim();
        return (
          (isEnglish(rest) && !isTranslated(rest)) ||
          ENGLISH_DATE.test(rest) ||
          latinWords(rest).some(isForeign)
        );
      });
    },
  };
}

/** The titles, names and descriptions in the site's catalogue and of its own pages, which no language changes. */
export async function usersContent(request: APIRequestContext): Promise<string[]> {
  const found = new Set<string>();
  for (const collection of COLLECTIONS) {
    JSON.parse(await (await request.get(`/api/${collection}?limit=100`)).text(), (key, value) => {
      if (WRITTEN_BY_USERS.test(key))
        for (const text of [value].flat()) if (text && typeof text === 'string') found.add(text);
      return value;
    });
  }
  const { pages } = (await (await request.get('/api/site')).json()).data;
  for (const { title } of [...pages.footer, ...pages.checkout]) found.add(title);
  return [...found];
}

/** All that could be read or heard on the page, or in `html` before any script has run. */
export function readPage(page: Page, html?: string) {
  return page.evaluate((source) => {
    const { documentElement: root } = source
      ? new DOMParser().parseFromString(source, 'text/html')
      : document;
    const spoken = ['aria-label', 'aria-valuetext', 'placeholder', 'title', 'alt'];
    const texts = (element: Element): string[] => [
      ...spoken.map((name) => element.getAttribute(name) ?? ''),
      element.matches('meta[name=description]') ? element.getAttribute('content') : '',
      ...[...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])].flatMap((node) => {
        if (node instanceof Text) return node.data;
        return node instanceof Element && !node.matches('script, style') ? texts(node) : [];
      }),
    ];
    return { lang: root.lang, dir: root.dir, texts: texts(root).filter((text) => text.trim()) };
  }, html);
}
