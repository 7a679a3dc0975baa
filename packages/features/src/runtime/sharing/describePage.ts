import type { Item } from '@houselights/contracts/catalogue';
import { oEmbedUrl } from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import { LANGUAGE_PARAMETER } from '@houselights/contracts/pages';
import { itemPath } from '@houselights/contracts/paths';
import type { Subject } from '../loading';
import { documentTitle, pageTitle, type Titled } from '../titles';
import { shorten } from './shorten';
import { structuredDataOf } from './structuredData';

/** What a page tells search engines and share cards. */
export interface PageCard {
  indexed: boolean;
  documentTitle: string;
  title: string;
  description: string;
  siteName: string;
  type: 'website' | 'article' | 'video.other' | 'profile';
  url: string;
  /** Its address in each language and, as `x-default`, in the visitor's. Absent on a site with one language. */
  alternates?: { language: string; url: string }[];
  imageUrl: string;
  /** Where to ask how to embed it. Set for a video or a show. */
  oEmbedUrl?: string;
  structuredData: object;
}

interface Page extends Titled {
  route?: Titled['route'] & { description?: string };
  subject?: Subject;
  url: URL;
  indexed: boolean;
}

const DESCRIPTION_MAX_LENGTH = 200;
const TYPES: Record<string, PageCard['type']> = {
  blog: 'article',
  post: 'article',
  video: 'video.other',
  star: 'profile',
};

function alternatesOf(url: string, languages: string[] = []): PageCard['alternates'] {
  if (languages.length < 2) return undefined;
  return [
    ...languages.map((language) => ({ language, url: `${url}?${LANGUAGE_PARAMETER}=${language}` })),
    { language: 'x-default', url },
  ];
}

export function describePage(page: Page): PageCard {
  const { site, route, subject } = page;
  const item = subject && 'kind' in subject ? subject : undefined;
  // A page that is no item, such as a pass's, may have words and a picture too.
  const {
    description,
    artwork,
    backdrop,
  }: Partial<Pick<Item, 'title' | 'description' | 'artwork' | 'backdrop'>> = subject ?? {};
  const title = pageTitle(page) ?? site.name;
  const { name } = site;
  const standIn =
    title === name
      ? t('{name}: live shows, videos and the stars who make them.', { name })
      : t('{title} on {name}: live shows, videos and the stars who make them.', { title, name });
  const card = {
    title,
    description: shorten(description || route?.description || standIn, DESCRIPTION_MAX_LENGTH),
    url: site.url + page.url.pathname.replace(/(.)\/+$/, '$1'),
    imageUrl: new URL((artwork ?? backdrop)?.url ?? '/icon-512.png', site.url).href,
  };
  const alternates = alternatesOf(card.url, site.languages?.on);
  const named = page.url.searchParams.get(LANGUAGE_PARAMETER);
  return {
    ...card,
    // Each alternate must be its own canonical address, or search engines drop it.
    url: alternates?.find(({ language }) => language === named)?.url ?? card.url,
    alternates,
    indexed: page.indexed && !item?.unlisted && !page.url.pathname.startsWith('/embed/'),
    ...((item?.kind === 'video' || item?.kind === 'program') && {
      oEmbedUrl: oEmbedUrl(site.url, site.url + itemPath(item)),
    }),
    documentTitle: documentTitle(page),
    siteName: site.name,
    type: TYPES[item?.kind ?? ''] ?? 'website',
    structuredData: { '@context': 'https://schema.org', ...structuredDataOf(item, card, site) },
  };
}
