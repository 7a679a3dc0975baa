import createCache, { type EmotionCache } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';

export interface StyledHtml {
  html: string;
  /** For the document's head. The browser's Emotion adopts these instead of inserting them again. */
  styleTags: string;
}

/** The key of Emotion's default cache, so that the browser needs no cache of its own. */
const KEY = 'css';

/** Without `data-s`, Emotion moves the tag as it loads, and the browser styles the whole page again. */
const styleTag = (id: string, rules: string): string =>
  `<style data-emotion="${id}" data-s="">${rules.replaceAll('</', '<\\/')}</style>`;

/** Renders an app to HTML, and collects the styles that it used. A `cache` must be a new one. */
export function renderWithStyles(
  app: ReactNode,
  cache: EmotionCache = createCache({ key: KEY }),
): StyledHtml {
  // Makes Emotion keep its rules in the cache instead of printing a tag beside each element.
  cache.compat = true;

  const globalNames = new Set<string>();
  const insert = cache.insert;
  cache.insert = (selector, serialized, ...rest) => {
    if (selector === '') globalNames.add(serialized.name);
    return insert(selector, serialized, ...rest);
  };

  const html = renderToString(<CacheProvider value={cache}>{app}</CacheProvider>);

  const names = Object.keys(cache.inserted);
  const rulesOf = (name: string): string => {
    const rules = cache.inserted[name];
    return typeof rules === 'string' ? rules : '';
  };
  const scoped = names.filter((name) => !globalNames.has(name));
  const styleTags = [
    ...[...globalNames].map((name) => styleTag(`${cache.key}-global ${name}`, rulesOf(name))),
    styleTag(`${cache.key} ${scoped.join(' ')}`, scoped.map(rulesOf).join('')),
  ].join('');
  return { html, styleTags };
}
