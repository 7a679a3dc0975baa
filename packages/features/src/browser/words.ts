/** The browser's one voice, which learns each part's messages as that part loads. */
import { createVoice, speakWith, voice } from '@houselights/contracts/i18n';
import { LANGUAGE_PARAMETER, type Words } from '@houselights/contracts/pages';
import { addressOf } from '../runtime/http';
import { patiently } from './connection';

let rest: Words['rest'] = null;
const learning = new Map<string, Promise<void>>();

/** Not through the app's client, which would name a language in the browser's place. */
async function ask(params: Record<string, string | null>): Promise<Words> {
  const answer = await fetch(addressOf({ url: '/api/words', params }));
  if (!answer.ok) throw new Error(`The messages were refused with ${answer.status}.`);
  return (await answer.json()) as Words;
}

/** The visitor's language with all its messages, for a page that the server did not put them in. */
export const fetchWords = (): Promise<Words> =>
  ask({ [LANGUAGE_PARAMETER]: new URLSearchParams(location.search).get(LANGUAGE_PARAMETER) });

/** From here on, everything in this page speaks that language. */
export function adoptWords(words: Words): void {
  const adopted = createVoice(words.language, words.messages);
  speakWith(() => adopted);
  rest = words.rest;
  learning.clear();
}

async function learn(part: string, version: string): Promise<void> {
  const { language } = voice();
  try {
    const words = await patiently(() => ask({ [LANGUAGE_PARAMETER]: language, part, version }));
    // The operator may have switched this language off since the page came.
    if (words.language === language) voice().learn(words.messages);
  } catch (error) {
    learning.delete(part);
    throw error;
  }
}

/** Gives a script that loads on demand once its messages have come too. The build puts it round every `import()`. */
export async function withWords<T>(part: string, script: Promise<T>): Promise<T> {
  if (rest && !rest.had.includes(part) && !learning.has(part))
    learning.set(part, learn(part, rest.version));
  return (await Promise.all([script, learning.get(part)]))[0];
}
