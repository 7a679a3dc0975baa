import type { Feed, Page } from '@houselights/contracts/api';
import { useCallback, useEffect, useEffectEvent, useMemo } from 'react';
import { usePages } from '../resources';

interface Entry {
  _id: string;
}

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
  const { held, read, status: reading } = usePages<P>(address);
  const own = first === undefined;
  // Pages kept from an earlier visit hold the list's length for Back, but no longer fit a fresh first page.
  const refresh = useEffectEvent(() => {
    if (own || held) read();
  });
  const start = first && [first.total, ...first.data.map(({ _id }) => _id)].join();
  useEffect(() => refresh(), [address, start]);

  const pages = useMemo(
    () => Object.values<P>({ ...held, ...(first && { 1: first }) }),
    [held, first],
  );
  const status = reading ?? (own ? 'loading' : 'ready');
  const feed = useMemo(() => ({ ...joinPages(pages), status }), [pages, status]);
  const page = pages.length + 1;
  const onLoadMore = useCallback(() => read(page), [read, page]);
  return { feed, pages, onLoadMore };
}
