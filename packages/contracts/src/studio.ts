import type { Instant, Loadable, Page } from './api';
import type { Access, GalleryPicture, ItemKind } from './catalogue';
import { t } from './i18n';
import type { CaptionTrack, Image, Processing } from './media';

/** A list that is read a page at a time, and may be searched. */
export interface Paged<T> {
  list: Loadable<Page<T>>;
  page: number;
  onPage(page: number): void;
  search: string;
  onSearch(words: string): void;
  onRetry(): void;
}

export type ApplicationStanding = 'open' | 'pending' | 'declined' | 'artist';

/** Buyers keep what is `unpublished`. What is `takenDown` only an admin can publish again. */
export type ItemStanding = 'draft' | 'published' | 'unpublished' | 'takenDown';

export const ITEM_MOVES = ['publish', 'unpublish', 'takeDown'] as const;
export type ItemMove = (typeof ITEM_MOVES)[number];

export const PICTURE_SLOTS = ['artwork', 'backdrop', 'panorama'] as const;
export type PictureSlot = (typeof PICTURE_SLOTS)[number];

/** Width over height of each kind's artwork. */
export const ARTWORK_ASPECTS: Record<ItemKind, number> = {
  video: 16 / 9,
  program: 2 / 3,
  channel: 16 / 9,
  star: 1,
  blog: 16 / 9,
  post: 16 / 9,
  venue: 16 / 9,
  clothes: 1,
};

const named = (one: () => string, many: () => string): { one: string; many: string } => ({
  get one() {
    return one();
  },
  get many() {
    return many();
  },
});

/** Labels that stand alone. A sentence about a kind is a message of its own. */
export const KIND_NAMES: Record<ItemKind, { one: string; many: string }> = {
  video: named(
    () => t('video', { context: 'kind of item' }),
    () => t('Videos'),
  ),
  program: named(
    () => t('event', { context: 'kind of item' }),
    () => t('Events'),
  ),
  channel: named(
    () => t('channel', { context: 'kind of item' }),
    () => t('Channels'),
  ),
  star: named(
    () => t('star', { context: 'kind of item' }),
    () => t('Stars'),
  ),
  blog: named(
    () => t('article', { context: 'kind of item' }),
    () => t('Articles'),
  ),
  post: named(
    () => t('post', { context: 'kind of item' }),
    () => t('Posts'),
  ),
  venue: named(
    () => t('venue', { context: 'kind of item' }),
    () => t('Venues'),
  ),
  clothes: named(
    () => t('garment', { context: 'kind of item' }),
    () => t('Clothes'),
  ),
};
export const ITEM_KINDS = Object.keys(KIND_NAMES) as ItemKind[];

/** The kinds that are read, not bought: they have a text and a gallery, and no price. */
export const isWritten = (kind: ItemKind): boolean => ['star', 'blog', 'post'].includes(kind);

/** An item in the list of someone who may edit it. */
export interface ItemSummary {
  _id: string;
  kind: ItemKind;
  title: string;
  artwork: Image | null;
  standing: ItemStanding;
  /** Its public page. */
  href: string;
  /** The name of the star that it belongs to. */
  star: string | null;
  /** Null for anything but an uploaded video. */
  processing: Omit<Processing, 'published'> | null;
  /** It is published as soon as it can be played. */
  publishing: boolean;
  /** Deleted, and kept for its buyers. Only an admin is shown such an item. */
  deleted?: boolean;
  /** Set for a show that is a draft because no admin has approved it. */
  approval?: 'waiting' | 'declined';
  createdAt: Instant;
}

/** The editor's form. A kind ignores the fields that it lacks; the last three are an admin's. */
export interface ItemValues {
  title: string;
  description: string;
  /** Markdown. */
  body: string;
  category: string;
  urlId: string;
  location: string;
  access: Access;
  priceIn: 'price' | 'coins';
  /** As typed, in the site's currency. */
  price: string;
  coins: string;
  listed: boolean;
  is360: boolean;
  physical: boolean;
  starId: string;
  venueId: string;
  /** Its place in the home page's hero; empty for none. */
  featuredRank: string;
}

export interface NamedItem {
  _id: string;
  title: string;
}

export interface EditableItem extends ItemSummary {
  values: ItemValues;
  backdrop: Image | null;
  panorama: Image | null;
  gallery: (GalleryPicture & { _id: string })[];
  captions: Omit<CaptionTrack, 'url'>[];
  /** Null until a video can be played. */
  preview: { fromS: number; toS: number; durationS: number } | null;
  sizes: { size: string; stock: number }[];
  /** A channel's videos. */
  videos: NamedItem[];
  /** How many paid orders of it stand unrefunded. */
  buyers?: number;
  /** What an admin may link it to. Null for an artist. */
  choices: { stars: NamedItem[]; venues: NamedItem[] } | null;
}

/** A file on its way from this browser. */
export interface Upload {
  id: string;
  name: string;
  sizeBytes: number;
  sentBytes: number;
  /** `reconnecting` carries on unaided; `paused` and `failed` wait to be resumed. */
  status: 'sending' | 'reconnecting' | 'paused' | 'failed';
  failure: string | null;
}

/** Tokens and card money are never added together. */
export interface Sums {
  /** Base units, as an integer string. */
  tokenUnits: string;
  cents: number;
}

export const FIGURE_SPANS = [7, 30, 90] as const;

export interface DayFigures extends Sums {
  /** `YYYY-MM-DD`, in UTC. */
  day: string;
  views: number;
  sales: number;
}

export interface Earnings {
  /** Oldest first. The sums are the seller's share of sales that were not refunded. */
  days: DayFigures[];
  /** Ticket income, until its show has ended. */
  pending: Sums;
  available: Sums;
  debt: Sums;
}
