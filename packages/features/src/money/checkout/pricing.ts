/** Keeps the price on the page true to what the buyer has chosen. */
import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import { QUOTE_TTL_MS, type Quote } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import {
  all,
  call,
  delay,
  put,
  select,
  take,
  takeLatest,
  type SagaGenerator,
} from 'typed-redux-saga';
import { currentUser, signedIn } from '../../accounts/session';
import { CallFailed, failureOf, isInDoubt } from '../../runtime/http';
import { resourcesChanged } from '../../runtime/resources';
import { request, service, type RootState } from '../../runtime/store';
import { fetchQuote } from './payment';
import * as actions from './slice';
import type { CheckoutState, PickerState, Sale, Visit } from './slice';

/** Quick taps on a stepper, or a typed amount, make one call. */
export const CHOICE_SETTLES_MS = 200;

type State = ReturnType<typeof actions.checkoutSlice.reducer>;
const stateOf = (root: RootState): State => root[actions.checkoutSlice.name] as State;

/** The sale as it is priced: a code that was refused is left out. */
export function chosen(sale: Sale, { choice, codes, codeRefusal }: PickerState): Sale {
  const names = {
    ...sale.names,
    ...choice,
    ...(codes.presale && { presaleCode: codes.presale }),
    ...(codes.discount && !codeRefusal && { discountCode: codes.discount }),
  };
  return { ...sale, names };
}

/** A price for someone with no session. It has no id, so nothing can be paid with it. */
function* fetchEstimate({ url, names }: Sale): SagaGenerator<Quote> {
  const { data: breakdown } = yield* request<Answer<'estimate'>>({
    method: 'POST',
    url: `${url}/estimate`,
    data: names,
  });
  const expiresAt = new Date((yield* service('clock')).now() + QUOTE_TTL_MS).toISOString();
  const unsold = { _id: '', title: '', tokenUnits: null, wei: null, startsAt: null };
  return { ...unsold, cents: breakdown.totalCents, expiresAt, breakdown };
}

/** A refusal is the discount code's if the same sale has a price without it. */
function* fetchPrice(sale: Sale): SagaGenerator<Quote> {
  const fetch = (yield* currentUser()) ? fetchQuote : fetchEstimate;
  const { picker } = yield* select(stateOf);
  try {
    const quote = yield* fetch(chosen(sale, { ...picker, codeRefusal: null }));
    yield* put(actions.codeJudged(null));
    return quote;
  } catch (error) {
    if (!picker.codes.discount || isInDoubt(error)) throw error;
    const codeRefusal = failureOf(error).message;
    const quote = yield* fetch(chosen(sale, { ...picker, codeRefusal }));
    yield* put(actions.codeJudged(codeRefusal));
    return quote;
  }
}

function obstacleIn(error: unknown): CheckoutState['stage'] {
  const reason = error instanceof CallFailed ? error.reason : undefined;
  if (reason === 'alreadyOwned') return 'owned';
  return reason === 'soldOut' ? 'soldOut' : 'open';
}

/** Has the page read again what is left. */
export function* recountStock(): SagaGenerator<void> {
  for (const prefix of ['/api/clothes/', '/api/items/', '/api/offers/'])
    yield* put(resourcesChanged(prefix));
}

function* loadPrice(sale: Sale): SagaGenerator<void> {
  let [quote, stage]: [Loadable<Quote>, CheckoutState['stage']] = [{ status: 'loading' }, 'open'];
  yield* put(actions.quoteMoved(quote));
  try {
    quote = { status: 'ready', data: yield* fetchPrice(sale) };
  } catch (error) {
    [quote, stage] = [failureOf(error), obstacleIn(error)];
    if (error instanceof CallFailed && error.status === 409 && stage !== 'owned')
      yield* recountStock();
  }
  if ((yield* select(stateOf)).stage !== 'done') yield* put(actions.stageReached(stage));
  yield* put(actions.quoteMoved(quote));
}

function* countOffers(url: string, presaleCode?: string): SagaGenerator<number> {
  return (yield* request<Answer<'saleOffers'>>({ url, params: { presaleCode } })).data.length;
}

/** A fan has one field for both kinds of code. What opens no offer is tried as a discount. */
function* sortCode(offersUrl: string | undefined, code: string): SagaGenerator<void> {
  try {
    const [plain = 0, opened = 0] = offersUrl
      ? yield* all([call(countOffers, offersUrl), call(countOffers, offersUrl, code)])
      : [];
    yield* put(actions.codesChanged(opened > plain ? { presale: code } : { discount: code }));
  } catch (error) {
    const { message } = failureOf(error);
    yield* put(actions.codesChanged({ discount: code }));
    yield* put(actions.codeJudged(message));
  }
}

export function* keepPriced(sale: Sale, { awaitsChoice, offersUrl }: Visit): SagaGenerator<void> {
  const { requoteAsked, choiceChanged, codesChanged } = actions;
  yield* takeLatest(actions.codeEntered, ({ payload }) => sortCode(offersUrl, payload));
  yield* takeLatest([requoteAsked, choiceChanged, codesChanged, signedIn], function* (action) {
    const { stage, picker } = yield* select(stateOf);
    if (stage === 'done' || (awaitsChoice && !picker.choice)) return;
    if (choiceChanged.match(action)) yield* delay(CHOICE_SETTLES_MS);
    yield* loadPrice(sale);
  });
}

function* settledPrice(): SagaGenerator<CheckoutState['quote']> {
  for (;;) {
    const { quote } = yield* select(stateOf);
    if (quote.status !== 'loading') return quote;
    yield* take(actions.quoteMoved);
  }
}

/**
 * The quote to pay with, or null if the page says why there is none. An estimate or an old quote is
 * replaced, and throws if that changes the total from the one `shown`.
 */
export function* firmQuote(shown: CheckoutState['quote']): SagaGenerator<Quote | null> {
  let quote = yield* settledPrice();
  const nowMs = (yield* service('clock')).now();
  if (quote.status !== 'ready' || !quote.data._id || Date.parse(quote.data.expiresAt) <= nowMs) {
    yield* put(actions.requoteAsked());
    quote = yield* settledPrice();
  }
  if (quote.status !== 'ready') return null;
  const { cents } = quote.data;
  if (shown.status === 'ready' && cents !== null && cents !== shown.data.cents) {
    throw new CallFailed(409, {
      error: t('The total is now {amount}. Nothing was charged.', { amount: formatCents(cents) }),
    });
  }
  return quote.data;
}
