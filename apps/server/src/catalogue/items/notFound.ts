import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { refuse, type Refused } from '../../platform/http';

const NOT_FOUND: Record<ItemKind, () => string> = {
  blog: () => t('That blog was not found.'),
  channel: () => t('That channel was not found.'),
  clothes: () => t('That clothes was not found.'),
  post: () => t('That post was not found.'),
  program: () => t('That program was not found.'),
  star: () => t('That star was not found.'),
  venue: () => t('That venue was not found.'),
  video: () => t('That video was not found.'),
};

/** The 404 for an item, which names the kind where one was asked for. */
export const itemNotFound = (kind?: ItemKind): Refused =>
  refuse.notFound(kind ? NOT_FOUND[kind]() : t('That item was not found.'));
