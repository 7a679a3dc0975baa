import { useSearch } from '@houselights/features/search';
import { SearchOverlay, type SearchOverlayProps } from '@houselights/ui/panels';
import type { ReactNode } from 'react';

export default function SearchHost(props: Pick<SearchOverlayProps, 'open' | 'onClose'>): ReactNode {
  return <SearchOverlay {...props} {...useSearch()} />;
}
