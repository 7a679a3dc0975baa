import type { StoryContext } from '@storybook/react';
import {
  createVoice,
  SOURCE_LANGUAGE,
  speakWith,
  type Voice,
} from '../../packages/contracts/src/i18n';
import { loadFontsFor } from '../../packages/ui/src/fonts';
import { allowPlay } from './frames';
import { pseudoOf } from './pseudo';

const PSEUDO = 'en-XA';

const catalogues = new Map(
  Object.entries(
    import.meta.glob<Record<string, string>>('../../locales/*.po', { import: 'default' }),
  ).map(([file, load]) => [file.replace(/.*\/|\.po$/g, ''), load]),
);

export const languageItems = [
  ...[...catalogues.keys()].map((value) => ({
    value,
    title: new Intl.DisplayNames(SOURCE_LANGUAGE, { type: 'language' }).of(value) ?? value,
  })),
  { value: PSEUDO, title: 'Pseudo (lengthened)' },
];

/** A component that measures itself as it mounts must find the same letters every time. */
async function loadFonts(language: string): Promise<void> {
  await loadFontsFor(language);
  const fonts = [...document.fonts].map(
    ({ style, family }) => `${style} 1em "${family.replaceAll('"', '')}"`,
  );
  await Promise.all([...new Set(fonts)].map((font) => document.fonts.load(font, 'aع')));
}

async function loadVoice(language: string): Promise<Voice> {
  await loadFonts(language);
  if (language === SOURCE_LANGUAGE) return createVoice(language);
  const load = catalogues.get(language === PSEUDO ? SOURCE_LANGUAGE : language);
  const messages = (await load?.()) ?? {};
  return createVoice(language, language === PSEUDO ? pseudoOf(messages) : messages);
}

const voices = new Map<string, Promise<Voice>>();

/** A loader. Play functions look for English words, so in any other language a story is only shown. */
export async function speakLanguage({ globals, id }: StoryContext): Promise<void> {
  const language: string = globals.language;
  allowPlay(id, language === SOURCE_LANGUAGE);
  voices.set(language, voices.get(language) ?? loadVoice(language));
  const voice = (await voices.get(language)) as Voice;
  speakWith(() => voice);
  Object.assign(document.documentElement, { lang: language, dir: voice.direction });
}
