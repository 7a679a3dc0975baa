import type { Clothes, Details, Item, Price } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import type { Image } from '@houselights/contracts/media';
import { toImage, type StoredImage } from '../../platform/images';
import { sellingOf, type OfferFacts } from './offered';
import type { ItemRow, ShowRow, VideoRow } from './tables';

export interface ItemSource {
  item: Omit<ItemRow, 'body' | 'gallery' | 'panorama' | 'searchText'>;
  video: VideoRow | null;
  show: ShowRow | null;
  star: Pick<ItemRow, 'id' | 'title' | 'urlId' | 'artwork'> | null;
  venue: Pick<ItemRow, 'id' | 'title'> | null;
  videoCount: number;
  sizes: Clothes['sizes'] | null;
  readingMinutes: number;
  offers: OfferFacts[] | null;
  ownerSuspended: boolean;
  hostName: string | null;
}

const imageOf = (stored: StoredImage | null): Image | null => stored && toImage(stored);

function priceOf({
  priceCents,
  priceCoins,
}: Pick<ItemRow, 'priceCents' | 'priceCoins'>): Price | null {
  if (priceCents !== null) return { cents: priceCents, coins: null };
  return priceCoins === null || !hasTokens() ? null : { cents: null, coins: priceCoins };
}

export function toItem({ item, video, show, star, venue, ...counted }: ItemSource): Item {
  const base = {
    _id: item.id,
    title: item.title,
    description: item.description,
    category: item.category,
    artwork: imageOf(item.artwork),
    backdrop: imageOf(item.backdrop),
    star: star && {
      _id: star.id,
      title: star.title,
      urlId: star.urlId ?? '',
      artwork: imageOf(star.artwork),
    },
    publishedAt: item.publishedAt.toISOString(),
  };
  const price = priceOf(item);
  const { offered, left, buyable } = sellingOf(price, counted.offers);
  // A show to come says by its tickets that it is sold out.
  const seats = show?.state === 'upcoming' || show?.state === 'live' ? left : null;
  const offSale =
    item.access === 'paid' && (counted.ownerSuspended || show?.held || (!buyable && seats !== 0));
  const gated = {
    ...base,
    access: item.access,
    price,
    ...(offered && { offered }),
    ...(offSale && { offSale }),
  };
  switch (item.kind) {
    case 'video':
      if (!video) throw new Error(`Video ${item.id} has no video row.`);
      return {
        ...gated,
        kind: 'video',
        durationS: video.durationS,
        projection: video.projection,
        views: item.popularity,
        hasPreview: video.previewAssetId !== null,
        hasCaptions: video.hasCaptions,
      };
    case 'program':
      if (!show) throw new Error(`Program ${item.id} has no program row.`);
      return {
        ...gated,
        kind: 'program',
        state: show.state,
        startsAt: show.startsAt.toISOString(),
        timezone: show.timezone,
        venue: venue && { _id: venue.id, title: venue.title },
        ticketsLeft: seats === null ? show.ticketsLeft : Math.min(seats, show.ticketsLeft ?? seats),
        ...(counted.hostName !== null && { hostName: counted.hostName }),
        ...(!item.listed && { unlisted: true }),
        hasPreview: show.previewAssetId !== null,
      };
    case 'channel':
      return { ...gated, kind: 'channel', videoCount: counted.videoCount };
    case 'star':
      return { ...base, kind: 'star', urlId: item.urlId ?? '', followers: item.popularity };
    case 'blog':
      return { ...base, kind: 'blog', readingMinutes: counted.readingMinutes };
    case 'post':
      // Guests see only a post's title, and lists are the same for everyone.
      return { ...base, kind: 'post', description: '' };
    case 'venue':
      return { ...gated, kind: 'venue', location: item.location ?? '' };
    case 'clothes':
      return { ...gated, kind: 'clothes', physical: item.physical, sizes: counted.sizes ?? [] };
  }
}

export function toDetails({
  body,
  gallery,
  panorama,
  listed,
}: Pick<ItemRow, 'body' | 'gallery' | 'panorama' | 'listed'>): Details {
  return {
    body,
    gallery: gallery.map(({ image, caption }) => ({ image: toImage(image), caption })),
    panorama: imageOf(panorama),
    ...(!listed && { unlisted: true }),
  };
}
