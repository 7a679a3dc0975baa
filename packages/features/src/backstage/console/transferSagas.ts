import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { problemInWords } from '@houselights/contracts/payouts';
import { createAction } from '@reduxjs/toolkit';
import { put } from 'typed-redux-saga';
import { moveMoney } from '../../money/attempts';
import { request } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import { announce, defineChanges, takePress } from '../changes';
import { PAYOUTS } from './moneySagas';

export const transferAsked = createAction<string>('console/transferAsked');
export const pauseAsked = createAction<{ id: string; paused: boolean }>('console/pauseAsked');

/** The call succeeds once the transfer is booked, whatever Stripe then makes of it. */
function* transferNow(id: string): Generator {
  const call = { method: 'POST', url: `${PAYOUTS}/${id}/transfer` } as const;
  const { data } = yield* moveMoney<Answer<'cardTransfer'>>(t('The transfer'), call);
  if (data.status === 'sent')
    return yield* announce(t('{amount} is transferred.', { amount: formatCents(data.cents) }));
  const tone = data.status === 'failed' ? 'error' : 'info';
  yield* put(toastShown(tone, problemInWords(data.problem ?? 'unanswered')));
  yield* announce();
}

function* pause({ id, paused }: { id: string; paused: boolean }): Generator {
  yield* request({ method: paused ? 'PUT' : 'DELETE', url: `${PAYOUTS}/${id}/pause` });
  yield* announce();
}

export const transfersFeature = defineChanges('consoleTransfers', function* () {
  yield* takePress(transferAsked, transferNow, (id) => id);
  yield* takePress(pauseAsked, pause, ({ id }) => id);
});
