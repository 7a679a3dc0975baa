/** What a paying page's address carries, so that it outlasts a login, a top-up and the card page. */
import { MAX_QUANTITY } from '@houselights/contracts/checkout';
import { AFTERWARDS, type Afterwards, type Codes } from './slice';

const parse = (address: string): URL => new URL(address, 'http://site');

/** Sets each parameter that has a value, and removes the others that are named. */
export function withQuery(
  address: string,
  params: Record<string, string | null | undefined>,
): string {
  const url = parse(address);
  for (const [name, value] of Object.entries(params)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

/** The address without what an earlier card checkout added to it. */
export const withoutOrder = (address: string): string =>
  withQuery(address, { order: null, left: null, then: null });

export const withCodes = (address: string, { discount, presale }: Partial<Codes>): string =>
  withQuery(address, { code: discount, presale });

export const codesIn = (query: URLSearchParams): Codes => ({
  discount: query.get('code')?.trim() || null,
  presale: query.get('presale')?.trim() || null,
});

export const afterwardsIn = (query: URLSearchParams): Afterwards | undefined =>
  AFTERWARDS.find((known) => known === query.get('then'));

/** What a link has chosen already. */
export interface Linked {
  offerId: string | null;
  quantity: number;
  gift: boolean;
}

export function linkedIn(query: URLSearchParams): Linked {
  const quantity = Number(query.get('quantity'));
  return {
    offerId: query.get('offer'),
    quantity: Number.isInteger(quantity) ? Math.min(Math.max(quantity, 1), MAX_QUANTITY) : 1,
    gift: query.has('gift'),
  };
}
