import {
  categoryName,
  type Item,
  type ItemKind,
  type ViewerState,
} from '@houselights/contracts/catalogue';
import { numberFormat } from '@houselights/contracts/formats';
import { isolate, t } from '@houselights/contracts/i18n';

/** What the viewer has to do with each item, by the item's id. Missing entries count as a guest's. */
export type ViewerStates = Readonly<Record<string, ViewerState | undefined>>;

export type TileShape = 'wide' | 'poster' | 'round' | 'square';

export const SHAPES: Record<ItemKind, TileShape> = {
  video: 'wide',
  program: 'poster',
  channel: 'wide',
  star: 'round',
  blog: 'wide',
  post: 'wide',
  venue: 'wide',
  clothes: 'square',
};

export const RATIOS: Record<TileShape, string> = {
  wide: '16 / 9',
  poster: '2 / 3',
  round: '1',
  square: '1',
};

export const KIND_NAMES: Record<ItemKind, string> = {
  get video() {
    return t('Video');
  },
  get program() {
    return t('Event');
  },
  get channel() {
    return t('Channel');
  },
  get star() {
    return t('Star', { context: 'artist' });
  },
  get blog() {
    return t('Article');
  },
  get post() {
    return t('Post', { context: 'noun' });
  },
  get venue() {
    return t('Venue');
  },
  get clothes() {
    return t('Clothes');
  },
};

/** The shape that the items share. A mixture is all drawn wide, so that its rows line up. */
export function commonShape(items: readonly Item[]): TileShape {
  const [only, ...others] = new Set(items.map((item) => SHAPES[item.kind]));
  return only && others.length === 0 ? only : 'wide';
}

/** Such as 4:05 or 1:02:09. */
export function formatDuration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  const pad = (value: number): string => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** Such as "1 view" or "48K views". The nouns `view`, `video` and `follower` are translated; any other takes an s. */
export function formatCount(exact: number, noun: string): string {
  const figure = numberFormat({ notation: 'compact' }).format(exact);
  // The noun agrees with the round number that is read, not with digits that are left out.
  const count = exact < 1000 ? exact : Number(exact.toPrecision(1));
  switch (noun) {
    case 'view':
      return t('{count, plural, one {{figure} view} other {{figure} views}}', { count, figure });
    case 'video':
      return t('{count, plural, one {{figure} video} other {{figure} videos}}', { count, figure });
    case 'follower':
      return t('{count, plural, one {{figure} follower} other {{figure} followers}}', {
        count,
        figure,
      });
    default:
      return `${figure} ${noun}${count === 1 ? '' : 's'}`;
  }
}

export const readingTime = (minutes: number): string =>
  t('{minutes, plural, one {# min read} other {# min read}}', { minutes });

export function isSoldOut(item: Item): boolean {
  if (item.kind === 'program')
    return item.ticketsLeft === 0 && (item.state === 'upcoming' || item.state === 'live');
  return item.kind === 'clothes' && item.physical && item.sizes.every(({ stock }) => stock === 0);
}

/** Why this viewer cannot have it. Sold out is nothing to someone who is already in. */
export function fateOf(item: Item, viewer?: ViewerState): 'soldOut' | 'ended' | 'cancelled' | null {
  if (item.kind === 'program' && (item.state === 'ended' || item.state === 'cancelled'))
    return item.state;
  const admitted = viewer?.owned || viewer?.entitled || viewer?.role;
  return 'access' in item && item.access === 'paid' && isSoldOut(item) && !admitted
    ? 'soldOut'
    : null;
}

/** Stars and channels are followed; everything else is a favourite. */
export function isFollowable(item: Item): boolean {
  return item.kind === 'star' || item.kind === 'channel';
}

/** Who is behind it: its star, or the host of a show that has none. */
export function performerOf(item: Item): string | undefined {
  return item.star?.title ?? (item.kind === 'program' ? item.hostName : undefined);
}

/** A show that never aired leaves the lists too, which does not make it private. */
export function isPrivate(item: Item): boolean {
  return item.kind === 'program' && item.unlisted === true && item.state !== 'ended';
}

/** One line about an item that fits under its title. */
export function byline(item: Item): string {
  const join = (...parts: (string | null | undefined)[]): string =>
    parts.flatMap((part) => (part ? isolate(part) : [])).join(' · ');
  const category = item.category && categoryName(item.category);
  switch (item.kind) {
    case 'video':
      return join(item.star?.title, formatCount(item.views, 'view'));
    case 'channel':
      return join(category, formatCount(item.videoCount, 'video'));
    case 'star':
      return category ?? formatCount(item.followers, 'follower');
    case 'blog':
      return readingTime(item.readingMinutes);
    case 'venue':
      return join(item.location);
    case 'clothes':
      return join(
        item.star?.title,
        item.physical ? t('Shipped', { context: 'kind of clothes' }) : t('Digital'),
      );
    default:
      return join(performerOf(item));
  }
}
