import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';

interface KindWords {
  all: string;
  search: string;
  none: string;
  /** Null for a video, which begins with an upload. */
  create: string | null;
}

const WORDS: Record<ItemKind, () => KindWords> = {
  video: () => ({
    all: t('All videos'),
    search: t('Search videos'),
    none: t('No videos yet'),
    create: null,
  }),
  program: () => ({
    all: t('All events'),
    search: t('Search events'),
    none: t('No events yet'),
    create: t('New event'),
  }),
  channel: () => ({
    all: t('All channels'),
    search: t('Search channels'),
    none: t('No channels yet'),
    create: t('New channel'),
  }),
  star: () => ({
    all: t('All stars'),
    search: t('Search stars'),
    none: t('No stars yet'),
    create: t('New star'),
  }),
  blog: () => ({
    all: t('All articles'),
    search: t('Search articles'),
    none: t('No articles yet'),
    create: t('New article'),
  }),
  post: () => ({
    all: t('All posts'),
    search: t('Search posts'),
    none: t('No posts yet'),
    create: t('New post'),
  }),
  venue: () => ({
    all: t('All venues'),
    search: t('Search venues'),
    none: t('No venues yet'),
    create: t('New venue'),
  }),
  clothes: () => ({
    all: t('All clothes'),
    search: t('Search clothes'),
    none: t('No clothes yet'),
    create: t('New garment'),
  }),
};

/** What the lists and the editor say about one kind of item. */
export const kindWords = (kind: ItemKind): KindWords => WORDS[kind]();
