import type { Answer, AnswerData } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type { Item } from '@houselights/contracts/catalogue';
import type { SaleOffer } from '@houselights/contracts/offers';
import type { InformationPage } from '@houselights/contracts/pages';
import { useSession } from '../../accounts/session';
import { addressOf, CallFailed, type HttpClient } from '../../runtime/http';
import type { Address } from '../../runtime/loading';
import { useData } from '../../runtime/resources';
import { codesIn } from './address';
import type { Counter } from './usePayment';

export interface PassPage {
  id: string;
  /** Null for one that is not for all to see. A code or a login may still open it. */
  offer: SaleOffer | null;
  subject?: InformationPage & Pick<Item, 'description' | 'artwork'>;
}

export async function loadPass(http: HttpClient, { params }: Address): Promise<PassPage> {
  const { id = '' } = params;
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id)) throw new CallFailed(404, undefined);
  try {
    const { data: offer } = await http.request<Answer<'saleOffer'>>({ url: `/api/offers/${id}` });
    const { name: title, description, items } = offer;
    const artwork = items.find((item) => item.artwork)?.artwork ?? null;
    return { id, offer, subject: { slug: id, title, body: '', description, artwork } };
  } catch (error) {
    if (error instanceof CallFailed && error.status === 404) return { id, offer: null };
    throw error;
  }
}

export function usePass(
  { address }: Counter,
  { id, offer }: PassPage,
): { pass: Loadable<SaleOffer>; onRetry(): void } {
  const presaleCode = codesIn(new URL(address, 'http://site').searchParams).presale;
  const isAsked = useSession().status !== 'unknown' && !offer;
  const { value, onRetry } = useData<AnswerData<'saleOffer'>>(
    isAsked ? addressOf({ url: `/api/offers/${id}`, params: { presaleCode } }) : null,
  );
  return { pass: offer ? { status: 'ready', data: offer } : value, onRetry };
}
