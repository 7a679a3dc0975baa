import { CacheProvider, Global, type EmotionCache } from '@emotion/react';
import { setSiteCurrency } from '@houselights/contracts/currency';
import { voice } from '@houselights/contracts/i18n';
import { DEFAULT_SITE, type Site } from '@houselights/contracts/site';
import { ThemeProvider, type Theme, type ThemeOptions } from '@mui/material/styles';
import {
  createContext,
  use,
  useMemo,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from 'react';
import { baseStyles } from './baseStyles';
import { brandStyles } from './brandStyles';
import { createHouselightsTheme } from './createHouselightsTheme';
import { MODE_STORAGE_KEY } from './scheme';
import { languageStyles } from './scripts';

/** What a router's link is given: an anchor's props, with a path on this site as `href`. One with `data-keeps-scroll` should leave the window where it is. */
export type LinkComponentProps = ComponentProps<'a'> & { href: string };
export type LinkComponent = ComponentType<LinkComponentProps> | 'a';

export const SiteContext = createContext(DEFAULT_SITE);
export const LinkContext = createContext<LinkComponent>('a');

/** The operator's settings: name, token symbol, outside links and so on. */
export function useSite(): Site {
  return use(SiteContext);
}

// A server mounts the provider for every request, and building a theme takes milliseconds.
const latest = new Map<string, { key: string; options?: ThemeOptions; theme: Theme }>();

function themeFor(language: string, brand: Site['brand'], options?: ThemeOptions): Theme {
  const key = JSON.stringify(brand);
  const kept = latest.get(language);
  if (kept?.key === key && kept.options === options) return kept.theme;
  const theme = createHouselightsTheme(brand ?? undefined, options);
  latest.set(language, { key, options, theme });
  return theme;
}

export interface HouselightsProviderProps {
  /** The operator's settings. Its `brand` sets the colours, typefaces and artwork. */
  site?: Site;
  /** MUI's theme options, merged over ours. Define them outside a component: a new object rebuilds the theme. */
  theme?: ThemeOptions;
  /** Renders links within the site. Defaults to a plain anchor. */
  linkComponent?: LinkComponent;
  /** An Emotion cache, for an app that needs a nonce or its own insertion point. For a right-to-left language, `createRtlCache()` from `@houselights/ui/rtl`. */
  cache?: EmotionCache;
  /** The app. */
  children: ReactNode;
}

/** Wrap the app in it once. It provides the theme, the base styles, the site and the link component. */
export function HouselightsProvider({
  site = DEFAULT_SITE,
  theme: options,
  linkComponent = 'a',
  cache,
  children,
}: HouselightsProviderProps): ReactNode {
  setSiteCurrency(site.currency, site.tokens);
  const { language } = voice();
  const { brand } = site;
  const theme = useMemo(() => themeFor(language, brand, options), [language, brand, options]);
  const fitted = useMemo(() => brandStyles(brand) + languageStyles(language), [language, brand]);
  const themed = (
    <ThemeProvider theme={theme} modeStorageKey={MODE_STORAGE_KEY}>
      <Global styles={baseStyles} />
      {fitted && <Global styles={fitted} />}
      <SiteContext value={site}>
        <LinkContext value={linkComponent}>{children}</LinkContext>
      </SiteContext>
    </ThemeProvider>
  );
  return cache ? <CacheProvider value={cache}>{themed}</CacheProvider> : themed;
}
