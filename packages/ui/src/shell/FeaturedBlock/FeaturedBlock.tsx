import type { Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Shelf } from '../../catalogue';

export interface FeaturedBlockProps {
  /** What to feature, of any kinds. With none, nothing is shown. */
  items: readonly Item[];
}

/** Use it as a layout's `featured` block, so that no page is a dead end. */
export function FeaturedBlock({ items }: FeaturedBlockProps): ReactNode {
  return <Shelf title={t('Featured')} href="/discover" items={items} />;
}
