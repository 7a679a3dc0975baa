import type { Answer } from '@houselights/contracts/answers';
import type { CardTip } from '@houselights/contracts/chat';
import type { Order } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { isLocalPath } from '@houselights/contracts/paths';
import { call, delay, put, type SagaGenerator } from 'typed-redux-saga';
import { moveMoney } from '../../money/attempts';
import { failureOf } from '../../runtime/http';
import { request, service } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';

/** The button stays busy this long while the card page loads. */
const LEAVING_MS = 3000;

function* here(): SagaGenerator<URL> {
  return new URL((yield* service('navigation')).current(), 'http://site');
}

function plain({ pathname, search }: URL): URL {
  const url = new URL(pathname + search, 'http://site');
  for (const name of ['tip', 'order', 'left']) url.searchParams.delete(name);
  return url;
}

function* report({ status, problem }: Order): SagaGenerator<void> {
  if (status === 'paid') yield* put(toastShown('success', t('Your tip has arrived. Thank you!')));
  else if (status === 'pending')
    yield* put(toastShown('info', t('Your tip appears in the chat once it is paid.')));
  else yield* put(toastShown('error', problem ?? t('This payment has been refunded.')));
}

/** Opens the card page, which leads back to this one. Throws `CallFailed`. */
export function* tipByCard(room: string, tip: CardTip): SagaGenerator<void> {
  const back = plain(yield* here());
  back.searchParams.set('tip', '1');
  const { data: order } = yield* moveMoney<Answer<'order'>>(
    t('The checkout for your tip of {amount}', { amount: formatCents(tip.cents) }),
    {
      method: 'POST',
      url: `${room}/tips/card`,
      data: { ...tip, returnTo: back.pathname + back.search },
    },
  );
  const { cardUrl } = order;
  if (!cardUrl) return yield* report(order);
  const navigation = yield* service('navigation');
  yield* call(() => (isLocalPath(cardUrl) ? navigation.go(cardUrl) : navigation.load(cardUrl)));
  yield* delay(LEAVING_MS);
}

/** Says what became of a tip that this page has come back from. Asking also settles it, if the webhook is late. */
export function* followCardTip(): SagaGenerator<void> {
  const address = yield* here();
  const orderId = address.searchParams.get('order');
  if (!orderId || !address.searchParams.has('tip')) return;
  const url = `/api/orders/${encodeURIComponent(orderId)}`;
  try {
    const { data } = yield* request<Answer<'order'>>(
      address.searchParams.has('left') ? { method: 'POST', url: `${url}/cancel` } : { url },
    );
    yield* report(data);
    const { pathname, search } = plain(address);
    yield* call((yield* service('navigation')).go, pathname + search, { replace: true });
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
}
