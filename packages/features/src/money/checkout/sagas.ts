import type { Answer } from '@houselights/contracts/answers';
import type { Order } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { isLocalPath } from '@houselights/contracts/paths';
import {
  call,
  delay,
  put,
  race,
  select,
  spawn,
  take,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { attemptsFeature } from '../attempts';
import { externalWalletFeature, walletServices } from '../externalWallet';
import { formsFeature, submitForm } from '../../runtime/forms';
import { CallFailed, failureOf } from '../../runtime/http';
import { modalsFeature } from '../../runtime/modals';
import { navigate } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { draftDropped, draftsFeature } from '../../accounts/drafts';
import { currentUser, refreshUser, requireUser, sessionFeature } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { viewerFeature, viewerStateChanged } from '../../catalogue/viewer';
import { awaitOrder, fetchQuote, pay } from './payment';
import * as actions from './slice';
import type { CheckoutState, Intent, Sale, Visit } from './slice';

/** The button stays busy this long while the card page loads. Back may bring this page out of the cache. */
const LEAVING_MS = 3000;

function obstacleIn(error: unknown): CheckoutState['stage'] | null {
  if (!(error instanceof CallFailed)) return null;
  if (error.reason === 'alreadyOwned') return 'owned';
  return error.reason === 'soldOut' ? 'soldOut' : null;
}

function* loadQuote(sale: Sale): SagaGenerator<void> {
  yield* put(actions.quoteMoved({ status: 'loading' }));
  try {
    yield* put(actions.quoteMoved({ status: 'ready', data: yield* fetchQuote(sale) }));
  } catch (error) {
    const obstacle = obstacleIn(error);
    yield* put(obstacle ? actions.stageReached(obstacle) : actions.quoteMoved(failureOf(error)));
  }
}

function* conclude({ quoted, draftName }: Visit, order: Order): SagaGenerator<void> {
  if (order.status !== 'paid' && order.status !== 'shipped') {
    throw new CallFailed(409, { error: order.problem ?? t('This payment has been refunded.') });
  }
  const id = quoted?.names.itemId;
  if (typeof id === 'string') yield* put(viewerStateChanged({ id, entitled: true, owned: true }));
  yield* put(actions.orderPaid(order));
  if (draftName) yield* put(draftDropped(draftName));
  yield* put(resourcesChanged('/api/subscription'));
  yield* spawn(refreshUser);
}

function* makePayment(visit: Visit, intent: Intent): SagaGenerator<void> {
  if (!(yield* requireUser())) return;
  const { quote } = yield* select(checkoutFeature.select);
  yield* put(actions.paymentMoved({ status: 'busy' }));
  try {
    const order = yield* pay(intent, quote.status === 'ready' ? quote.data : null);
    if (order && !order.cardUrl) return yield* conclude(visit, order);
    if (order?.cardUrl) {
      const navigation = yield* service('navigation');
      yield* call(() =>
        isLocalPath(order.cardUrl)
          ? navigation.go(order.cardUrl)
          : navigation.load(String(order.cardUrl)),
      );
      yield* delay(LEAVING_MS);
      // The order has spent its quote.
      yield* put(actions.requoteAsked());
    }
    yield* put(actions.paymentMoved({ status: 'idle' }));
  } catch (error) {
    yield* put(actions.paymentMoved(failureOf(error)));
    // The price, the stock or the balance may be why, so each is read again.
    yield* put(actions.requoteAsked());
    for (const prefix of ['/api/clothes/', '/api/items/']) yield* put(resourcesChanged(prefix));
    yield* spawn(refreshUser);
  }
}

function* runVisit(visit: Visit): SagaGenerator<void> {
  const { quoted, returning } = visit;
  if (returning) {
    try {
      const order = yield* awaitOrder(visit, returning);
      yield* order ? conclude(visit, order) : put(actions.stageReached('open'));
    } catch (error) {
      yield* put(actions.paymentMoved(failureOf(error)));
      yield* put(actions.stageReached('open'));
    }
  }
  if (quoted) yield* takeLatest(actions.requoteAsked, () => loadQuote(quoted));
  yield* takeLeading(actions.paymentAsked, ({ payload }) => makePayment(visit, payload));
  if ((yield* select(checkoutFeature.select)).stage === 'done') return;
  yield* put(actions.requoteAsked());
  if (yield* currentUser()) yield* refreshUser();
}

function* answerSandbox({
  payload: { orderId, answer },
}: ReturnType<typeof actions.sandboxAnswered>): Generator {
  yield* submitForm('sandbox', function* () {
    const { returnTo } = yield* request<Answer<'sandboxAnswered'>>({
      method: 'POST',
      url: `/api/dev/sandbox/${encodeURIComponent(orderId)}`,
      data: { answer },
    });
    yield* navigate(returnTo, { replace: true });
  });
}

export const checkoutFeature = defineFeature({
  slice: actions.checkoutSlice,
  needs: [
    externalWalletFeature,
    sessionFeature,
    modalsFeature,
    attemptsFeature,
    draftsFeature,
    formsFeature,
    viewerFeature,
  ],
  services: walletServices,
  *saga(): Generator {
    yield* takeLatest(actions.visitBegan, function* ({ payload }) {
      yield* race([call(runVisit, payload), take(actions.visitEnded)]);
    });
    yield* takeLeading(actions.sandboxAnswered, answerSandbox);
  },
});
