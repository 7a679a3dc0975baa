import type { AnswerData } from '@houselights/contracts/answers';
import type { Item } from '@houselights/contracts/catalogue';
import { useMemo } from 'react';
import { useUser } from '../../accounts/session';
import { useFeed } from '../../runtime/feeds';
import { useData } from '../../runtime/resources';
import { useViewer } from '../viewer';
import { NO_LIST, type Tiles } from './hooks';
import type { List } from './lists';

/** What a channel or a venue holds. A channel's buyer also gets the videos that have left its public list. */
export function useContents<T extends Item>(
  item: T,
  list: List | null,
  owned = false,
): { item: T; tiles: Tiles } {
  const user = useUser();
  const { address, first } = list ?? NO_LIST;
  const { feed: listed, onLoadMore } = useFeed(address, first);
  const { value } = useData<AnswerData<'items'>>(
    user && owned && item.kind === 'channel' ? `/api/channels/${item._id}/kept` : null,
  );
  const kept = value.status === 'ready' ? value.data : null;
  const feed = useMemo(() => {
    // The public list is cached for a moment, so it may still have one of them.
    const more = kept?.filter(({ _id }) => !listed.items.some((one) => one._id === _id)) ?? [];
    return { ...listed, items: [...more, ...listed.items], total: listed.total + more.length };
  }, [kept, listed]);
  return {
    item: kept ? { ...item, videoCount: feed.total } : item,
    tiles: { feed, onLoadMore, ...useViewer(feed.items) },
  };
}
