import { t } from './i18n';
import type { FooterHeading, Navigation, PageLink, Site } from './site';

export const NAVIGATION_LIMITS = {
  header: 5,
  columns: 4,
  column: 12,
  headerTitle: 20,
  title: 40,
  tagline: 160,
};

const named = (...paths: string[]): PageLink[] => paths.map((href) => ({ href, title: '' }));

/** What a site has until its operator changes it. */
export function standardNavigation({ tokens }: Pick<Site, 'tokens'>): Navigation {
  const buyToken = tokens === false ? [] : ['/buy-token'];
  const footer: [FooterHeading, PageLink[]][] = [
    ['watch', named('/discover', '/live', '/channel', '/stars')],
    ['visit', named('/venues', '/clothes', '/blog', '/ExploreMetaverse')],
    ['join', named('/upgrade', ...buyToken, '/donation', '/join')],
    ['about', named('/download', '/terms', '/privacy', '/personaldata')],
  ];
  return {
    header: named('/discover', '/channel', '/stars', '/live'),
    footer: footer.map(([heading, links]) => ({ links, title: '', heading })),
    tagline: '',
  };
}

/** The site's own pages by address, named in the reader's language. */
export const placeNames = (tokenSymbol: string): Record<string, string> => ({
  '/discover': t('Explore'),
  '/live': t('Live', { context: 'section' }),
  '/channel': t('Channels'),
  '/stars': t('Stars'),
  '/venues': t('Venues'),
  '/clothes': t('Clothes'),
  '/blog': t('Blog'),
  '/ExploreMetaverse': t('Metaverse'),
  '/upgrade': t('Plans'),
  '/buy-token': t('Buy {tokenSymbol}', { tokenSymbol }),
  '/donation': t('Donate'),
  '/join': t('For artists'),
  '/download': t('Apps'),
  '/terms': t('Terms'),
  '/privacy': t('Privacy'),
  '/personaldata': t('Personal data'),
});

export const headingNames = (): Record<FooterHeading, string> => ({
  watch: t('Watch', { context: 'footer heading' }),
  visit: t('Visit', { context: 'footer heading' }),
  join: t('Join', { context: 'footer heading' }),
  about: t('About', { context: 'footer heading' }),
});

/** The links as a reader sees them. One to tokens may have been saved before they were turned off. */
export function wordLinks(
  { tokens, tokenSymbol }: Pick<Site, 'tokens' | 'tokenSymbol'>,
  links: PageLink[],
): PageLink[] {
  const names = placeNames(tokenSymbol);
  return links
    .filter(({ href }) => tokens !== false || href !== '/buy-token')
    .map(({ href, title }) => ({ href, title: title || (names[href] ?? href) }));
}
