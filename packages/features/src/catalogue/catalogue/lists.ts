import type { Answer } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import {
  CATEGORIES,
  COLLECTIONS,
  SORTS,
  type Item,
  type ItemKind,
  type Sort,
} from '@houselights/contracts/catalogue';
import { addressOf, type Call, type HttpClient } from '../../runtime/http';
import type { Address, Load } from '../../runtime/loading';

/** A list's first page, and the address that gives the rest. */
export interface List {
  address: string;
  first: Page<Item>;
}

export async function readList(
  http: HttpClient,
  kind: ItemKind,
  params?: Call['params'],
): Promise<List> {
  const address = addressOf({ url: `/api/${COLLECTIONS[kind]}`, params });
  return { address, first: await http.request<Answer<'itemPage'>>({ url: address }) };
}

export const listLoader =
  <Kind extends ItemKind>(kind: Kind): Load<{ kind: Kind; list: List }> =>
  async (http) => ({
    kind,
    list: await readList(http, kind, { sort: kind === 'star' ? 'popular' : undefined }),
  });

export interface ExploreFilter {
  category: string | null;
  sort: Sort;
}

export async function loadExplore(
  http: HttpClient,
  { query }: Address,
): Promise<{ filter: ExploreFilter; list: List }> {
  const filter = {
    category: CATEGORIES.find((category) => category === query.get('category')) ?? null,
    sort: SORTS.find((sort) => sort === query.get('sort')) ?? 'newest',
  };
  return { filter, list: await readList(http, 'video', filter) };
}

export function explorePath({ category, sort }: ExploreFilter): string {
  return addressOf({
    url: '/discover',
    params: { category, sort: sort === 'newest' ? null : sort },
  });
}
