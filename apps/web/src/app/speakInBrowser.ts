import { voice } from '@houselights/contracts/i18n';
import type { Words } from '@houselights/contracts/pages';
import { adoptWords } from '@houselights/features/browser';
import { loadFontsFor } from '@houselights/ui/fonts';
import type { AppProps } from './App';

/** Puts the page in that language, before anything is drawn. Gives the cache that mirrors styles, if it needs one. */
export async function speakInBrowser(words: Words): Promise<AppProps['cache']> {
  adoptWords(words);
  const { language, direction } = voice();
  const { documentElement: root } = document;
  // Setting either again would style a rendered page anew.
  if (root.lang !== language) Object.assign(root, { lang: language, dir: direction });
  // The system's font stands in until it comes, or if it never does.
  loadFontsFor(language).catch(console.warn);
  return direction === 'rtl' ? (await import('@houselights/ui/rtl')).createRtlCache() : undefined;
}
