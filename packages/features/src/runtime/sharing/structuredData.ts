/* eslint-disable words/no-bare-string -- The names of schema.org's types. */
import type { Item, Program } from '@houselights/contracts/catalogue';
import { HEADLINE_MAX_LENGTH } from '@houselights/contracts/constants';
import { siteCurrency } from '@houselights/contracts/currency';
import { plainCents } from '@houselights/contracts/money';
import type { Site } from '@houselights/contracts/site';
import { shorten } from './shorten';

interface Card {
  title: string;
  description: string;
  url: string;
  imageUrl: string;
}

/** A price in tokens has no ISO currency, so it makes no offer. */
function offerOf(
  { price, offered }: Pick<Program, 'price' | 'offered'>,
  inStock: boolean,
): object | undefined {
  const cents = offered?.cents ?? price?.cents;
  if (cents == null) return undefined;
  const availability = `https://schema.org/${inStock ? 'InStock' : 'SoldOut'}`;
  return {
    '@type': 'Offer',
    price: plainCents(cents),
    priceCurrency: siteCurrency(),
    availability,
  };
}

function schemaEventOf(show: Program, url: string): object {
  return {
    '@type': 'Event',
    startDate: show.startsAt,
    eventStatus: `https://schema.org/${show.state === 'cancelled' ? 'EventCancelled' : 'EventScheduled'}`,
    eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
    location: { '@type': 'VirtualLocation', url },
    offers: offerOf(show, show.ticketsLeft !== 0),
  };
}

/** The page's schema.org description. */
export function structuredDataOf(
  item: Item | undefined,
  { title, description, url, imageUrl }: Card,
  site: Site,
): object {
  const thing = { name: title, description, url, image: imageUrl };
  const publisher = { '@type': 'Organization', name: site.name, url: site.url };
  const star = item?.star
    ? { '@type': 'PerformingGroup', name: item.star.title, url: `${site.url}/${item.star.urlId}` }
    : undefined;
  switch (item?.kind) {
    case 'video':
      return {
        '@type': 'VideoObject',
        ...thing,
        thumbnailUrl: imageUrl,
        uploadDate: item.publishedAt,
        duration: `PT${Math.round(item.durationS)}S`,
        author: star,
      };
    case 'program': {
      const performer = item.hostName ? { '@type': 'Person', name: item.hostName } : star;
      return { ...schemaEventOf(item, url), ...thing, performer, organizer: publisher };
    }
    case 'blog':
    case 'post':
      return {
        '@type': item.kind === 'blog' ? 'BlogPosting' : 'SocialMediaPosting',
        ...thing,
        headline: shorten(title, HEADLINE_MAX_LENGTH),
        datePublished: item.publishedAt,
        author: star ?? publisher,
        publisher,
      };
    case 'star':
      return { '@type': 'PerformingGroup', ...thing };
    case 'venue':
      return { '@type': 'EventVenue', ...thing, address: item.location || undefined };
    case 'clothes':
      return {
        '@type': 'Product',
        ...thing,
        offers: offerOf(item, !item.physical || item.sizes.some(({ stock }) => stock > 0)),
      };
    case 'channel':
      return { '@type': 'CollectionPage', ...thing };
    case undefined:
      return { '@type': url === `${site.url}/` ? 'WebSite' : 'WebPage', ...thing, publisher };
  }
}
