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
  imageUrl: string;
  structuredData: object;
}

interface Page extends Titled {
  route?: { title?: string; description?: string };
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

export function describePage(page: Page): PageCard {
  const { site, route, subject } = page;
  const item = subject && 'kind' in subject ? subject : undefined;
  const title = pageTitle(page) ?? site.name;
  const standIn = `${title === site.name ? '' : `${title} on `}${site.name}: live shows, videos and the stars who make them.`;
  const card = {
    title,
    description: shorten(
      item?.description || route?.description || standIn,
      DESCRIPTION_MAX_LENGTH,
    ),
    url: site.url + page.url.pathname.replace(/(.)\/+$/, '$1'),
    imageUrl: new URL((item?.artwork ?? item?.backdrop)?.url ?? '/icon-512.png', site.url).href,
  };
  return {
    ...card,
    indexed: page.indexed && !item?.unlisted,
    documentTitle: documentTitle(page),
    siteName: site.name,
    type: TYPES[item?.kind ?? ''] ?? 'website',
    structuredData: { '@context': 'https://schema.org', ...structuredDataOf(item, card, site) },
  };
}
