import type { Instant, Page } from './api';
import type { Item } from './catalogue';
import { t } from './i18n';
import { itemPath } from './paths';

/** What a star has done: announced a show, gone live, or published something. */
export const NOTIFICATION_KINDS = ['announced', 'live', 'published'] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** The ways in which a follower can hear of it. */
export const NOTIFICATION_WAYS = ['site', 'mail', 'push'] as const;
export type NotificationWay = (typeof NOTIFICATION_WAYS)[number];

export const NOTIFICATIONS_PATH = '/notifications';
export const NOTIFICATION_CHOICES_PATH = '/user/notifications';
export const PUSH_WORKER_PATH = '/api/push/worker.js';

export interface Notification {
  _id: string;
  kind: NotificationKind;
  /** The newest, where several things were published together. */
  itemId: string;
  read: boolean;
}

/** One piece of news about a star. */
export interface News {
  kind: NotificationKind;
  item: Item;
  /** How many other things were published with it. */
  more: number;
  /** The name of the followed star, where that is on the item's line-up and is not its own. */
  guest?: string;
}

export interface NotificationEntry extends Notification, News {
  at: Instant;
}

export type NotificationFeed = Page<NotificationEntry>;

export type NotificationChoices = Record<NotificationKind, Record<NotificationWay, boolean>>;

export interface NotificationChoice {
  kind: NotificationKind;
  way: NotificationWay;
  on: boolean;
}

/** Where Web Push stands in one browser. `blocked` is the browser's own setting. */
export type PushState = 'checking' | 'unsupported' | 'blocked' | 'off' | 'busy' | 'on';

/** What the service worker shows. */
export interface PushMessage {
  title: string;
  body: string;
  path: string;
  /** A repeat replaces the notice that has the same one. */
  tag: string;
}

export interface NewsValues {
  kind: NotificationKind;
  star: string;
  title: string;
  more: number;
}

export const newsValues = ({ kind, item, more, guest }: News): NewsValues => ({
  kind,
  star: guest ?? item.star?.title ?? '',
  title: item.title,
  more,
});

/** In the past tense, so that it is still true when it is read late. */
export function newsHeadline({ kind, star }: Pick<NewsValues, 'kind' | 'star'>): string {
  if (kind === 'announced') return t('{star} announced a show', { star });
  return kind === 'live'
    ? t('{star} went live', { star })
    : t('{star} published something new', { star });
}

export const newsDetail = ({ title, more }: Pick<NewsValues, 'title' | 'more'>): string =>
  more > 0 ? t('{title} and {more, plural, one {# more} other {# more}}', { title, more }) : title;

export const newsPath = ({ item, more }: News): string =>
  more > 0 && item.star ? `/${item.star.urlId}` : itemPath(item);
