import type { Messages } from '@houselights/contracts/i18n';
import type { Wording, Words } from '@houselights/contracts/pages';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { createHash } from 'node:crypto';
import type { Languages } from '../../platform/languages';

/** From the browser build: the ids of the messages in each part of it. */
export type Shares = Record<string, string[]>;

/** The part that every page loads. The others leave out its messages. */
const FIRST_PART = 'index.html';
/** So few, such as some rewordings of English, are sent at once, which spares a call for each part. */
const FEW_MESSAGES = 40;

export interface ServedWording extends Wording {
  /** Changes with the messages and with the build. */
  version: string;
  /** One part's messages, or with none the whole catalogue. */
  wordsOf(part?: string): Words;
}

/** An id is the English text, after a context if it has one. */
const isAsInCode = (id: string, text: string): boolean => id.split('\u0004').at(-1) === text;

function compile(language: string, texts: Record<string, string>, shares?: Shares): ServedWording {
  const changed = Object.entries(texts).filter(([id, text]) => !isAsInCode(id, text));
  const messages: Messages = Object.fromEntries(
    changed.map(([id, text]) => [id, compileMessage(text)]),
  );
  const version = createHash('sha256')
    .update(JSON.stringify([changed, shares]))
    .digest('hex')
    .slice(0, 12);
  const parts = new Map(
    Object.entries(shares ?? {}).map(([part, ids]) => [
      part,
      ids.filter((id) => Object.hasOwn(messages, id)),
    ]),
  );
  const wordless = [...parts].filter(([, ids]) => ids.length === 0).map(([part]) => part);
  const isFew = new Set([...parts.values()].flat()).size <= FEW_MESSAGES;

  const pick = (names: string[]): Messages =>
    Object.fromEntries(
      names.flatMap((part) => parts.get(part) ?? []).map((id) => [id, messages[id] ?? id]),
    );

  function wordsOf(part?: string): Words {
    if (part === undefined || !shares) return { language, messages, rest: null };
    return { language, messages: pick([part]), rest: { version, had: [part] } };
  }

  function shareOf(part: string): Words {
    if (!shares) return wordsOf();
    if (isFew) return { language, messages: pick([...parts.keys()]), rest: null };
    const rest = { version, had: [part, ...wordless] };
    return { language, messages: pick([FIRST_PART, part]), rest };
  }

  return { language, messages, version, wordsOf, shareOf };
}

/** Each language's messages as browsers take them: compiled once, and again after a rewording. */
export function createWordings(
  languages: Pick<Languages, 'messagesOf'>,
  shares: Shares | undefined,
): (language: string) => ServedWording {
  const kept = new WeakMap<object, ServedWording>();
  return (language) => {
    const texts = languages.messagesOf(language);
    const wording = kept.get(texts) ?? compile(language, texts, shares);
    kept.set(texts, wording);
    return wording;
  };
}
