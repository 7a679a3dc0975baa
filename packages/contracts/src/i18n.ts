/** Every word that a person reads goes through `t`, whose English text is also the message's id. */
import { setupI18n, type I18n, type Messages } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

export type { Messages };

export const SOURCE_LANGUAGE = 'en';
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|ur|yi)\b/;

export type Direction = 'ltr' | 'rtl';

export const directionOf = (language: string): Direction =>
  RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';

/** One language with its messages. */
export interface Voice {
  /** A BCP 47 tag, such as `de`. */
  language: string;
  /** What `Intl` is given. */
  locale: string;
  direction: Direction;
  /** Adds messages, by id, as ICU text or compiled. */
  learn(messages: Messages): void;
}

const engines = new WeakMap<Voice, I18n>();
const compiled = new Map<string, ReturnType<typeof compileMessage>>();

function compileOnce(text: string): ReturnType<typeof compileMessage> {
  const tokens = compiled.get(text) ?? compileMessage(text);
  compiled.set(text, tokens);
  return tokens;
}

/** A message that `messages` lacks is said in English. */
export function createVoice(language: string, messages: Messages = {}): Voice {
  // Engines disagree on Arabic's default digits, and a page must hydrate as the server drew it.
  const locale = language === SOURCE_LANGUAGE ? 'en-US' : `${language}-u-nu-latn`;
  const i18n = setupI18n({ locale, messages: { [locale]: { ...messages } } });
  i18n.setMessagesCompiler(compileOnce);
  const direction = directionOf(language);
  const made: Voice = { language, locale, direction, learn: (more) => i18n.load(locale, more) };
  engines.set(made, i18n);
  return made;
}

const ENGLISH = createVoice(SOURCE_LANGUAGE);
let current: () => Voice | undefined = () => undefined;

/** Says where the voice comes from. A browser has one; a server has one for each request. */
export function speakWith(source: () => Voice | undefined): void {
  current = source;
}

/** The voice in use: English until `speakWith` gives another. */
export const voice = (): Voice => current() ?? ENGLISH;

/** `context` is no placeholder: it tells apart messages that are the same in English, and must be a literal. */
export type MessageValues = Record<string, string | number | null | undefined>;

/** English text. The web app's build swaps one that has placeholders for its compiled form. */
export type Message = string | { text: string; tokens: Messages[string] };

/** The id under which `Messages` holds a message. */
export const messageId = (text: string, context?: string | null): string =>
  context ? `${context}\u0004${text}` : text;

/** Keeps a value's own direction, so that a Latin title does not reorder an Arabic sentence. */
export function isolate(text: string): string {
  // A mail program would take the closing mark for part of a link.
  return voice().direction === 'rtl' && !/^https?:/.test(text) ? `\u2068${text}\u2069` : text;
}

/** Without the marks of `isolate`, for a text that is stored, or read by another program. */
export const unmarked = (text: string): string => text.replace(/[\u2068\u2069]/g, '');

/** Lingui reads `\u0041` as an escape even in a value, so a backslash goes in as one. */
const asText = (value: MessageValues[string]): MessageValues[string] =>
  typeof value === 'string' ? isolate(value).replaceAll('\\', '\\u005c') : value;

/**
 * A whole sentence or label in the language in use, from ICU text:
 * `t('{count, plural, one {# ticket} other {# tickets}} for {title}', { count, title })`.
 * The text must be a literal, and the call inside a function.
 */
export function t(message: Message, values?: MessageValues): string {
  const { text, tokens } =
    typeof message === 'string' ? { text: message, tokens: message } : message;
  const safe =
    values &&
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [
        key,
        text.includes(`{${key}, select,`) ? value : asText(value),
      ]),
    );
  const id = messageId(text, values?.context as string | undefined);
  return (engines.get(voice()) as I18n)._(id, safe, { message: tokens as string });
}

/** Items as the language joins them: "a, b and c". */
export function list(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  // The site's English has no comma before "and".
  const { language, locale } = voice();
  return new Intl.ListFormat(language === SOURCE_LANGUAGE ? 'en-GB' : locale, { type }).format(
    items,
  );
}

/** A message and its values, to be stored or passed on, and said later in the reader's language. */
export interface Phrase {
  message: Message;
  values?: Record<string, MessageValues[string] | Phrase>;
}

/** As `t`, but nothing is said yet, so it may stand outside a function. */
export const phrase = (message: Message, values?: Phrase['values']): Phrase =>
  values ? { message, values } : { message };

export function say({ message, values = {} }: Phrase): string {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    value && typeof value === 'object' ? say(value) : value,
  ]);
  // eslint-disable-next-line words/literal-message -- The literal in `phrase` is the one that is listed.
  return t(message, Object.fromEntries(said) as MessageValues);
}
