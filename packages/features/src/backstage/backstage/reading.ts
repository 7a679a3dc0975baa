import type { Page } from '@houselights/contracts/api';
import type { NamedOffer } from '@houselights/contracts/offers';
import type { Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import { addressOf, type Call } from '../../runtime/http';
import { useData, useResource, type Data } from '../../runtime/resources';

/** Other words or other `params` begin again at the first page. A null `url` stays loading. */
export function usePaged<T>(
  url: string | null,
  params: Call['params'] = {},
  firstSearch = '',
): Paged<T> & { address: string | null } {
  const [search, onSearch] = useState(firstSearch);
  const listed = { ...params, search: search || null };
  const key = JSON.stringify(listed);
  const [turned, setTurned] = useState({ key, page: 1 });
  const page = turned.key === key ? turned.page : 1;
  const address = url && addressOf({ url, params: { ...listed, page } });
  const { loadable, reload } = useResource<Page<T>>(address);
  return {
    address,
    list: loadable,
    page,
    search,
    onSearch,
    onPage: (to) => setTurned({ key, page: to }),
    onRetry: reload,
  };
}

export interface Figures<T> extends Data<T> {
  /** How many days back they go. */
  span: number;
  onSpan(days: number): void;
}

export function useFigures<T>(url: string): Figures<T> {
  const [span, onSpan] = useState(30);
  return { ...useData<T>(addressOf({ url, params: { days: span } })), span, onSpan };
}

export interface Choices extends Data<NamedOffer[]> {
  search: string;
  onSearch(words: string): void;
}

/** A short list to choose from, which is narrowed by searching. */
export function useChoices(url: string): Choices {
  const [search, onSearch] = useState('');
  const address = addressOf({ url, params: { search: search || null } });
  return { ...useData<NamedOffer[]>(address), search, onSearch };
}
