import type { User } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import { createAction, createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { all, call, put, takeLatest, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { pricesFeature, pricesWanted } from '../prices';
import { sessionFeature, userChanged } from '../session';
import { defineFeature, request, service, useSend } from '../../runtime/store';

export const sidePanelOpened = createAction('sidePanel/opened');

/** A failure keeps what is known. */
function* refreshFields(read: () => SagaGenerator<Partial<User>>): SagaGenerator<void> {
  try {
    yield* put(userChanged(yield* read()));
  } catch (error) {
    failureOf(error);
  }
}

export function* refreshBalance(): SagaGenerator<void> {
  const { tokens, tokenSymbol } = yield* service('site');
  if (tokens === false) return;
  yield* refreshFields(function* () {
    const { balance, exact } = yield* request<Answer<'balance'>>({
      method: 'POST',
      url: '/api/user/updateBalance',
    });
    return {
      BSCTokens: balance[tokenSymbol],
      balanceBNB: balance.BNB,
      balanceTokenUnits: exact.tokenUnits,
      balanceWei: exact.wei,
    };
  });
}

export function refreshSubscription(): SagaGenerator<void> {
  return refreshFields(function* () {
    const { data } = yield* request<Answer<'subscriptionStatus'>>({ url: '/api/user/checkSubs' });
    return {
      subscriptionDateEnd: data.dateEnd,
      subscriptionTypeId: data.subscriptionType?._id ?? null,
      subscriptionPeriod: data.period ?? data.subscriptionType?.title ?? null,
      subscriptionCanceled: data.canceled,
    };
  });
}

export const sidePanelFeature = defineFeature({
  slice: createSlice({ name: 'sidePanel', initialState: null, reducers: {} }),
  needs: [sessionFeature, pricesFeature],
  *saga() {
    yield* takeLatest(sidePanelOpened, function* () {
      yield* put(pricesWanted());
      yield* all([call(refreshBalance), call(refreshSubscription)]);
    });
  },
});

/** Refreshes the price, the balance and the subscription each time `open` turns true. */
export function useSidePanelRefresh(open: boolean): void {
  const send = useSend(sidePanelFeature);
  useEffect(() => {
    if (open) send(sidePanelOpened());
  }, [send, open]);
}
