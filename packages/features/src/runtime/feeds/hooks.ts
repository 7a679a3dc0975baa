import type { Feed, Page } from '@houselights/contracts/api';
import { useCallback, useEffect, useMemo } from 'react';
import { useSelector } from 'react-redux';
import { useSend, type RootState } from '../store';
import { feedRefreshed, feedsFeature, pageAsked, type Entry } from './sagas';

export interface GrowingFeed<P extends Page<Entry>> {
  feed: Feed<P['data'][number]>;
  pages: P[];
  /** Loads the next page, or again the one that failed. */
  onLoadMore(): void;
}

/** Pages as one list. An item that a newer one pushed on to the next page is shown once. */
export function joinPages<T extends Entry>(pages: Page<T>[]): Pick<Feed<T>, 'items' | 'total'> {
  const items = [
    ...new Map(pages.flatMap((page) => page.data).map((item) => [item._id, item])).values(),
  ];
  const last = pages.at(-1);
  // An empty page is the end, whatever the total says.
  return { items, total: last?.data.length ? last.total : items.length };
}

/** A paged list. A public one brings its first page from the route's loader; the user's own is read on arrival. */
export function useFeed<P extends Page<Entry>>(address: string, first?: P): GrowingFeed<P> {
  const send = useSend(feedsFeature);
  const stored = useSelector((state: RootState) => feedsFeature.select(state)[address]);
  const own = first === undefined;
  useEffect(() => {
    if (own) send(feedRefreshed(address));
  }, [send, address, own]);

  const pages = useMemo(
    () => Object.values({ ...stored?.pages, ...(first && { 1: first }) }) as P[],
    [stored?.pages, first],
  );
  const status = stored?.status ?? (own ? 'loading' : 'ready');
  const feed = useMemo(() => ({ ...joinPages(pages), status }), [pages, status]);
  const page = pages.length + 1;
  const onLoadMore = useCallback(() => send(pageAsked({ address, page })), [send, address, page]);
  return { feed, pages, onLoadMore };
}
