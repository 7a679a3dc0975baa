import type { Answer } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import {
  chargeOf,
  QUOTE_TTL_MS,
  STALE_PRICE,
  type Order,
  type Quote,
} from '@houselights/contracts/checkout';
import { delay, type SagaGenerator } from 'typed-redux-saga';
import { bringBnb } from '../externalWallet';
import { CallFailed, type Call } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { randomId, request, service } from '../../runtime/store';
import { withCode } from '../../accounts/twoFactor';
import type { Intent, Sale } from './slice';

/** A payment that has been sent, and whose answer has not come. */
interface Attempt {
  intent: string;
  key: string;
  quote: Quote;
  returnTo: string;
}

const UNANSWERED = 'unansweredPayment';
const RETRY_DELAYS_MS = [1000, 3000];

const isAttempt = (value: unknown): value is Attempt =>
  typeof value === 'object' &&
  value !== null &&
  ['intent', 'key', 'quote', 'returnTo'].every((field) => field in value);

/** Whether the server may have taken the money even so. */
const isInDoubt = (error: unknown): boolean =>
  error instanceof CallFailed &&
  (error.status === 0 || error.status >= 500) &&
  error.errorCode !== ErrorCode.unavailable;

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

/** The address without what an earlier card checkout added to it. */
export function withoutOrder(address: string): string {
  const url = new URL(address, 'http://site');
  for (const name of ['order', 'left']) url.searchParams.delete(name);
  return url.pathname + url.search;
}

function* sendUntilAnswered(call: Call): SagaGenerator<Order> {
  for (let tries = 0; ; tries++) {
    try {
      return (yield* request<Answer<'order'>>(call)).data;
    } catch (error) {
      const waitMs = RETRY_DELAYS_MS[tries];
      if (!isInDoubt(error) || waitMs === undefined) throw error;
      yield* delay(waitMs);
    }
  }
}

/**
 * Confirms and sends a payment; null if the user declines. One whose answer was lost is sent again
 * under the same key, also after a reload, so it is never charged twice. Throws `CallFailed`.
 */
export function* pay(asked: Intent, shownQuote: Quote | null): SagaGenerator<Order | null> {
  const { sale, method, details } = asked;
  const storage = yield* service('tabStorage');
  const intent = JSON.stringify(asked);
  const unanswered = storage.read(UNANSWERED, isAttempt);
  const attempt: Attempt =
    unanswered?.intent === intent
      ? unanswered
      : {
          intent,
          key: randomId(),
          quote: shownQuote ?? (yield* fetchQuote(sale)),
          returnTo: withoutOrder((yield* service('navigation')).current()),
        };
  const { key, quote, returnTo } = attempt;
  const charge = chargeOf(quote, method);
  if (!charge) throw new CallFailed(503, { error: STALE_PRICE });
  const props = {
    title: quote.title,
    charge,
    recurring: sale.recurring ?? null,
    startsAt: quote.startsAt,
  };
  if ((yield* openModal({ kind: 'paymentConfirm', props })) !== 'success') return null;
  // An unanswered payment has had its BNB already.
  const needsBnb = asked.fromWallet && charge.method === 'bnb' && attempt !== unanswered;
  if (needsBnb && !(yield* bringBnb(BigInt(charge.wei)))) return null;

  return yield* withCode(function* (proof) {
    const data = { ...sale.names, ...details, ...proof, method, returnTo, quoteId: quote._id };
    storage.write(UNANSWERED, attempt);
    try {
      const order = yield* sendUntilAnswered({
        method: 'POST',
        url: sale.url,
        headers: { 'Idempotency-Key': key },
        data,
      });
      storage.remove(UNANSWERED);
      return order;
    } catch (error) {
      if (!isInDoubt(error)) storage.remove(UNANSWERED);
      throw error;
    }
  });
}

const POLL_MS = { first: 1000, longest: 15_000 };

/** Waits for a card payment's outcome, through any failure of the network. */
export function* awaitOrder(orderId: string, left: boolean): SagaGenerator<Order> {
  const url = `/api/orders/${encodeURIComponent(orderId)}`;
  for (let waitMs = POLL_MS.first; ; waitMs = Math.min(waitMs * 2, POLL_MS.longest)) {
    try {
      const { data } = yield* request<Answer<'order'>>(
        left ? { method: 'POST', url: `${url}/cancel` } : { url },
      );
      if (data.status !== 'pending') return data;
    } catch (error) {
      if (!isInDoubt(error)) throw error;
    }
    yield* delay(waitMs);
  }
}
