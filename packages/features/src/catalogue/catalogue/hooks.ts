import type { Page } from '@houselights/contracts/api';
import {
  FAVES_TABS,
  type FavesTab,
  type Item,
  type ViewerState,
} from '@houselights/contracts/catalogue';
import { useFeed, type GrowingFeed } from '../../runtime/feeds';
import { useReport } from '../reports';
import { useViewer, type Viewer } from '../viewer';
import type { List } from './lists';
import { oneOf, type Load } from '../../runtime/loading';

export type Tiles = Pick<GrowingFeed<Page<Item>>, 'feed' | 'onLoadMore'> & Viewer;

export const NO_LIST: List = { address: '', first: { data: [], total: 0 } };

/** A list that grows as it is scrolled, with the viewer's state for each of its items. */
export function useTiles(list: { address: string; first?: List['first'] } | null): Tiles {
  const { address, first } = list ?? NO_LIST;
  const { feed, onLoadMore } = useFeed(address, first);
  return { feed, onLoadMore, ...useViewer(feed.items) };
}

export const loadFavesTab: Load<{ tab: FavesTab }> = async (_, { params }) => ({
  tab: oneOf(FAVES_TABS, params.tab),
});

export function useFaves(tab: FavesTab): Tiles {
  return useTiles({ address: `/api/my-faves/${tab}` });
}

export interface ItemViewer extends Pick<Viewer, 'viewerStates'> {
  viewer: ViewerState | undefined;
  onToggleFavorite(): void;
  onReport(): void;
}

/** The viewer's state for a page's own item, and for the others that it shows. */
export function useItemViewer(item: Item, others: readonly Item[] = []): ItemViewer {
  const { viewerStates, onToggleFavorite } = useViewer([item, ...others]);
  const report = useReport('item');
  return {
    viewerStates,
    viewer: viewerStates[item._id],
    onToggleFavorite: () => onToggleFavorite(item),
    onReport: () => report(item),
  };
}
