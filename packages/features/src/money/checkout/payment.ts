import type { Answer } from '@houselights/contracts/answers';
import {
  chargeOf,
  QUOTE_TTL_MS,
  stalePrice,
  type Order,
  type Quote,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { delay, spawn, type SagaGenerator } from 'typed-redux-saga';
import { moveMoney } from '../attempts';
import { bringBnb } from '../externalWallet';
import { CallFailed, isInDoubt } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { keptSource } from '../../runtime/navigation';
import { request, service } from '../../runtime/store';
import { withCodes, withoutOrder, withQuery } from './address';
import { lineFor } from './line';
import type { Codes, Intent, Sale, Visit } from './slice';

/** Its expiry is put on this device's clock, which may be far from the server's. */
export function* fetchQuote({ url, names }: Sale): SagaGenerator<Quote> {
  const askedAtMs = (yield* service('clock')).now();
  const { data } = yield* request<Answer<'quote'>>({
    method: 'POST',
    url: `${url}/quote`,
    data: names,
  });
  return { ...data, expiresAt: new Date(askedAtMs + QUOTE_TTL_MS).toISOString() };
}

/** Confirms and makes a payment; null if the user declines, or leaves its line. Throws `CallFailed`. */
export function* pay(
  asked: Intent,
  shownQuote: Quote | null,
  codes: Codes,
): SagaGenerator<Order | null> {
  const { sale, method, details } = asked;
  const quote = shownQuote ?? (yield* fetchQuote(sale));
  const charge = chargeOf(quote, method);
  if (!charge) throw new CallFailed(503, { error: stalePrice() });
  const props = {
    title: quote.title,
    charge,
    recurring: sale.recurring ?? null,
    startsAt: quote.startsAt,
  };
  const isPlain = asked.direct === true && method === 'card';
  if (!isPlain && (yield* openModal({ kind: 'paymentConfirm', props })) !== 'success') return null;
  const needsBnb = asked.fromWallet && charge.method === 'bnb';
  if (needsBnb && !(yield* bringBnb(BigInt(charge.wei)))) return null;

  const here = withCodes(withoutOrder((yield* service('navigation')).current()), codes);
  const returnTo = withQuery(here, { then: asked.afterwards });
  // A card is charged on its own page, so this call only opens that.
  const what =
    method === 'card'
      ? t('The checkout for “{title}”', { title: quote.title })
      : t('Your payment for “{title}”', { title: quote.title });
  const keeper = { local: yield* service('local'), clock: yield* service('clock') };
  const source = sale.names.itemId ? keptSource(keeper) : undefined;
  const line = typeof sale.names.itemId === 'string' ? lineFor(sale.names.itemId) : undefined;
  const data = {
    ...sale.names,
    ...details,
    method,
    returnTo,
    quoteId: quote._id,
    ...(source && { source }),
  };
  try {
    const call = { method: 'POST', url: sale.url, data } as const;
    return (yield* moveMoney<Answer<'order'>>(what, call, line)).data;
  } catch (error) {
    if (line?.wasLeft() && error instanceof CallFailed && error.reason === 'attemptClosed')
      return null;
    throw error;
  }
}

const POLL_MS = { first: 1000, longest: 15_000 };

const bankIsSending = ({ problem }: Order): { title: string; message: string } => ({
  title: t('Your bank is sending the payment'),
  message: [
    t(
      'That can take a few days. We’ll email you when it has arrived, so there is no need to pay again.',
    ),
    problem,
  ]
    .filter(Boolean)
    .join(' '),
});

const isFor = ({ kind, quoted }: Visit, order: Order): boolean =>
  (!kind || order.kind === kind) && (!quoted?.names.itemId || order.itemId === quoted.names.itemId);

/**
 * Waits for a card payment's outcome, through any failure of the network. For one that failed and
 * was tried again it gives the later try's. Null when the order is not about this page.
 */
export function* awaitOrder(
  visit: Visit,
  returning: NonNullable<Visit['returning']>,
): SagaGenerator<Order | null> {
  let { orderId, left } = returning;
  let told = false;
  for (let waitMs = POLL_MS.first; ; waitMs = Math.min(waitMs * 2, POLL_MS.longest)) {
    const url = `/api/orders/${encodeURIComponent(orderId)}`;
    try {
      const { data } = yield* request<Answer<'order'>>(
        left ? { method: 'POST', url: `${url}/cancel` } : { url },
      );
      if (!isFor(visit, data)) return null;
      if (data.laterOrderId) {
        [orderId, left] = [data.laterOrderId, false];
        continue;
      }
      // The later try's card page is open elsewhere, or was left. Either way this page may sell.
      if (data.status === 'pending' && orderId !== returning.orderId && !data.settling) return null;
      if (data.status !== 'pending') return data;
      if (data.settling && !told)
        yield* spawn(() => openModal({ kind: 'notification', props: bankIsSending(data) }));
      told ||= data.settling === true;
    } catch (error) {
      if (error instanceof CallFailed && error.status === 404) return null;
      if (!isInDoubt(error)) throw error;
    }
    yield* delay(waitMs);
  }
}
