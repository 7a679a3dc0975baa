import { CacheProvider, Global, type EmotionCache } from '@emotion/react';
import { DEFAULT_SITE, type Site } from '@houselights/contracts/site';
import { ThemeProvider } from '@mui/material/styles';
import {
  createContext,
  use,
  useMemo,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from 'react';
import { baseStyles } from './baseStyles';
import { createHouselightsTheme } from './createHouselightsTheme';
import { MODE_STORAGE_KEY } from './scheme';

/** What a router's link is given: an anchor's props, with a path on this site as `href`. One with `data-keeps-scroll` should leave the window where it is. */
export type LinkComponentProps = ComponentProps<'a'> & { href: string };
export type LinkComponent = ComponentType<LinkComponentProps> | 'a';

const SiteContext = createContext(DEFAULT_SITE);
export const LinkContext = createContext<LinkComponent>('a');

/** The operator's settings: name, token symbol, outside links and so on. */
export function useSite(): Site {
  return use(SiteContext);
}

// A server mounts the provider for every request, and building a theme takes milliseconds.
let latest: { key: string; theme: ReturnType<typeof createHouselightsTheme> } | undefined;

function themeFor(brand: Site['brand']): ReturnType<typeof createHouselightsTheme> {
  const key = JSON.stringify(brand);
  if (latest?.key !== key) latest = { key, theme: createHouselightsTheme(brand ?? undefined) };
  return latest.theme;
}

export interface HouselightsProviderProps {
  /** The operator's settings. Its `brand` colours the theme. */
  site?: Site;
  /** Renders links within the site. Defaults to a plain anchor. */
  linkComponent?: LinkComponent;
  /** An Emotion cache, for an app that needs a nonce or its own insertion point. */
  cache?: EmotionCache;
  /** The app. */
  children: ReactNode;
}

/** Wrap the app in it once. It provides the theme, the base styles, the site and the link component. */
export function HouselightsProvider({
  site = DEFAULT_SITE,
  linkComponent = 'a',
  cache,
  children,
}: HouselightsProviderProps): ReactNode {
  const theme = useMemo(() => themeFor(site.brand), [site.brand]);
  const themed = (
    <ThemeProvider theme={theme} modeStorageKey={MODE_STORAGE_KEY}>
      <Global styles={baseStyles} />
      <SiteContext value={site}>
        <LinkContext value={linkComponent}>{children}</LinkContext>
      </SiteContext>
    </ThemeProvider>
  );
  return cache ? <CacheProvider value={cache}>{themed}</CacheProvider> : themed;
}
