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
import { forgetSource, navigate } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { draftDropped, draftsFeature } from '../../accounts/drafts';
import { becomeGuest, guestFeature } from '../../accounts/guest';
import { currentUser, refreshUser, requireUser, sessionFeature } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { readAccessWindow, viewerFeature, viewerStateChanged } from '../../catalogue/viewer';
import { awaitOrder, pay } from './payment';
import { chosen, firmQuote, keepPriced, recountStock } from './pricing';
import * as actions from './slice';
import type { Afterwards, Intent, Visit } from './slice';

/** The button stays busy this long while the card page loads. Back may bring this page out of the cache. */
const LEAVING_MS = 3000;

function* conclude(
  { quoted, draftName, playPath }: Visit,
  order: Order,
  afterwards?: Afterwards,
): SagaGenerator<void> {
  if (order.status !== 'paid' && order.status !== 'shipped') {
    throw new CallFailed(409, { error: order.problem ?? t('This payment has been refunded.') });
  }
  const id = quoted?.names.itemId;
  if (typeof id === 'string' && afterwards !== 'give') {
    yield* put(viewerStateChanged({ id, entitled: true, owned: true }));
    yield* spawn(readAccessWindow, id);
  }
  if (id) forgetSource(yield* service('local'));
  if (afterwards) yield* put(actions.afterwardsKnown(afterwards));
  yield* put(actions.orderPaid(order));
  if (draftName) yield* put(draftDropped(draftName));
  yield* put(resourcesChanged('/api/subscription'));
  yield* spawn(refreshUser);
  if (afterwards === 'play' && playPath) yield* navigate(playPath, { replace: true });
}

/** Null if the buyer declines, or the page says why there is no price. */
function* placeOrder({ quoted }: Visit, intent: Intent): SagaGenerator<Order | null> {
  const shown = (yield* select(checkoutFeature.select)).quote;
  if (intent.email) yield* becomeGuest(intent.email);
  const quote = quoted && (yield* firmQuote(shown));
  if (quoted && !quote) return null;
  const { picker } = yield* select(checkoutFeature.select);
  const sale = quoted ? chosen(intent.sale, picker) : intent.sale;
  return yield* pay({ ...intent, sale }, quote, picker.codes);
}

function* makePayment(visit: Visit, intent: Intent): SagaGenerator<void> {
  if (!intent.email && !(yield* requireUser())) return;
  yield* put(actions.paymentMoved({ status: 'busy' }));
  try {
    const order = yield* placeOrder(visit, intent);
    if (order && !order.cardUrl) return yield* conclude(visit, order, intent.afterwards);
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
    yield* recountStock();
    if (yield* currentUser()) yield* spawn(refreshUser);
  }
}

function* runVisit(visit: Visit): SagaGenerator<void> {
  const { quoted, returning } = visit;
  if (returning) {
    // A later try may have been for other tickets than the address says.
    const afterwardsOf = ({ _id }: Order): Afterwards | undefined =>
      _id === returning.orderId ? returning.afterwards : undefined;
    try {
      const order = yield* awaitOrder(visit, returning);
      yield* order
        ? conclude(visit, order, afterwardsOf(order))
        : put(actions.stageReached('open'));
    } catch (error) {
      yield* put(actions.paymentMoved(failureOf(error)));
      yield* put(actions.stageReached('open'));
    }
    // An order that was given up no longer holds its tickets.
    yield* recountStock();
  }
  if (quoted) yield* keepPriced(quoted, visit);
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
    guestFeature,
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
