import type { Instant } from './api';
import { t } from './i18n';
import type { Image, Projection } from './media';
import type { AccessWindow } from './accessWindow';

export type Access = 'free' | 'subscribers' | 'paid';

/** In US cents, or in a fixed number of whole tokens where `coins` is set; the other is quoted. */
export type Price = { cents: number; coins: null } | { cents: null; coins: number };

/* eslint-disable words/no-bare-string -- These are stored; `categoryName` gives what is read. */
export const CATEGORIES = [
  'Electronic',
  'Hip-Hop',
  'Jazz',
  'Rock',
  'Soul',
  'Folk',
  'Classical',
  'Comedy',
  'Dance',
  'Theatre',
] as const;
/* eslint-enable words/no-bare-string */

const CATEGORY_NAMES: Record<(typeof CATEGORIES)[number], () => string> = {
  Electronic: () => t('Electronic', { context: 'category' }),
  'Hip-Hop': () => t('Hip-Hop', { context: 'category' }),
  Jazz: () => t('Jazz', { context: 'category' }),
  Rock: () => t('Rock', { context: 'category' }),
  Soul: () => t('Soul', { context: 'category' }),
  Folk: () => t('Folk', { context: 'category' }),
  Classical: () => t('Classical', { context: 'category' }),
  Comedy: () => t('Comedy', { context: 'category' }),
  Dance: () => t('Dance', { context: 'category' }),
  Theatre: () => t('Theatre', { context: 'category' }),
};

/** A stored category as it is read. One that is not in `CATEGORIES` stays as it is. */
export function categoryName(category: string): string {
  const known = CATEGORIES.find((each) => each === category);
  return known ? CATEGORY_NAMES[known]() : category;
}

export interface StarRef {
  _id: string;
  title: string;
  urlId: string;
  artwork: Image | null;
}

interface ItemBase {
  _id: string;
  title: string;
  /** Plain text, a few sentences at most. */
  description: string;
  category: string | null;
  /** In the shape of the kind's tile: 2:3 for programs, square for stars and clothes, else 16:9. */
  artwork: Image | null;
  /** Wide and free of lettering, to stand behind a title. */
  backdrop: Image | null;
  star: StarRef | null;
  publishedAt: Instant;
}

/** The least that an item can be bought for now, by an offer that is open to everyone. */
export interface Offered {
  cents: number;
  /** There are dearer ways too. */
  from: boolean;
}

interface Gated {
  access: Access;
  /** Set when `access` is `paid`. */
  price: Price | null;
  /** Set where tiers make `price` misleading. Show it in its place. */
  offered?: Offered;
  /** It has a price, but cannot be bought for now, unless by a hidden offer. */
  offSale?: boolean;
}

export interface Video extends ItemBase, Gated {
  kind: 'video';
  durationS: number;
  projection: Projection;
  views: number;
  hasPreview: boolean;
  hasCaptions: boolean;
}

export type ProgramState = 'upcoming' | 'live' | 'replay' | 'ended' | 'cancelled';

export interface Program extends ItemBase, Gated {
  kind: 'program';
  state: ProgramState;
  startsAt: Instant;
  /** The host's IANA zone. */
  timezone: string;
  venue: { _id: string; title: string } | null;
  /** Null when tickets are unlimited. */
  ticketsLeft: number | null;
  /** The host's username, where there is no `star` to name. */
  hostName?: string;
  /** Set when it opens by its link alone. */
  unlisted?: true;
  hasPreview: boolean;
}

export interface Channel extends ItemBase, Gated {
  kind: 'channel';
  videoCount: number;
}

export interface Star extends ItemBase {
  kind: 'star';
  urlId: string;
  followers: number;
}

/** An article of the site's blog. */
export interface Blog extends ItemBase {
  kind: 'blog';
  readingMinutes: number;
}

/** A star's post. */
export interface Post extends ItemBase {
  kind: 'post';
}

export interface Venue extends ItemBase, Gated {
  kind: 'venue';
  location: string;
}

export interface Clothes extends ItemBase, Gated {
  kind: 'clothes';
  /** Physical clothes are shipped; the others only go in the wardrobe. */
  physical: boolean;
  sizes: { size: string; stock: number }[];
}

export type Item = Video | Program | Channel | Star | Blog | Post | Venue | Clothes;
export type ItemKind = Item['kind'];
export type ItemOf<K extends ItemKind> = Extract<Item, { kind: K }>;

export interface GalleryPicture {
  image: Image;
  caption: string;
}

/** What an item's own page adds to its list entry. */
export interface Details {
  /** Markdown: a star's bio, an article or a post. Null where there is none, or for a guest on a post. */
  body: string | null;
  gallery: GalleryPicture[];
  /** A venue's equirectangular view. */
  panorama: Image | null;
  /** Set when it opens by its link alone. */
  unlisted?: true;
}

export type Detailed<T extends Item> = T & Details;

export interface Shelf {
  id: string;
  title: string;
  /** The page that lists them all. */
  href: string | null;
  items: Item[];
}

export interface Home {
  hero: Item[];
  shelves: Shelf[];
}

export const SORTS = ['newest', 'popular', 'title'] as const;
export type Sort = (typeof SORTS)[number];

/** What the signed-in viewer has to do with one item. It is never part of a cached page. */
export interface ViewerState {
  /** Favourite, or followed for a star or a channel. */
  favorite: boolean;
  /** May watch or enter it, for whatever reason. */
  entitled: boolean;
  owned: boolean;
  reminded: boolean;
  /** Set for the one who made or hosts it, and for a moderator of a show's chat. */
  role?: 'owner' | 'moderator';
  /** Set for someone on its line-up. */
  performs?: boolean;
  /** Set where the viewer's way in is a rental or a replay window, also once that has run out. */
  accessWindow?: AccessWindow;
  /** Where playback last stood, or null if it was never watched. */
  positionS: number | null;
}

export const FAVES_TABS = [
  'favorites',
  'watched',
  'recommended',
  'artists',
  'events',
  'channels',
  'posts',
] as const;
export type FavesTab = (typeof FAVES_TABS)[number];

/** Each kind's list is `GET /api/<collection>`, and one of them `GET /api/<collection>/<id>`. */
export const COLLECTIONS: Record<ItemKind, string> = {
  video: 'videos',
  program: 'programs',
  channel: 'channels',
  star: 'stars',
  blog: 'blogs',
  post: 'posts',
  venue: 'venues',
  clothes: 'clothes',
};

/** One look at an item. The browser makes the id, so a batch that is sent twice counts once. */
export interface View {
  id: string;
  itemId: string;
}

/** The most views that one call takes. */
export const MAX_VIEWS_PER_CALL = 200;

export const MAX_SEARCH_LENGTH = 200;
