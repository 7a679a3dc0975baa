import type { Item, ItemKind, ViewerState } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';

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
  video: 'Video',
  program: 'Event',
  channel: 'Channel',
  star: 'Star',
  blog: 'Article',
  post: 'Post',
  venue: 'Venue',
  clothes: 'Clothes',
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

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** Such as "1 view" or "48K views". */
export function formatCount(count: number, noun: string): string {
  return `${compact.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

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
    parts.filter(Boolean).join(' · ');
  switch (item.kind) {
    case 'video':
      return join(item.star?.title, formatCount(item.views, 'view'));
    case 'channel':
      return join(item.category, formatCount(item.videoCount, 'video'));
    case 'star':
      return item.category ?? formatCount(item.followers, 'follower');
    case 'blog':
      return t('{readingMinutes} min read', { readingMinutes: item.readingMinutes });
    case 'venue':
      return item.location;
    case 'clothes':
      return join(item.star?.title, item.physical ? t('Shipped') : t('Digital'));
    default:
      return join(performerOf(item));
  }
}
