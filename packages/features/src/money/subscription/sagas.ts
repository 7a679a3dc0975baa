import type { Answer } from '@houselights/contracts/answers';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { fork, join, put, race, take, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { modalsFeature, openModal } from '../../runtime/modals';
import { resourcesChanged } from '../../runtime/resources';
import {
  currentUser,
  refreshUser,
  requireUser,
  sessionFeature,
  userChanged,
} from '../../accounts/session';
import { defineFeature, request } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';

export type CancelStep = 'confirm' | 'canceling' | 'canceled' | 'none';

const slice = createSlice({
  name: 'subscription',
  initialState: 'confirm' as CancelStep,
  reducers: { stepReached: (_, { payload }: PayloadAction<CancelStep>) => payload },
});

const { stepReached } = slice.actions;
export const cancellationAsked = createAction('subscription/cancellationAsked');
export const cancellationConfirmed = createAction('subscription/cancellationConfirmed');

function* cancelPlan(): SagaGenerator<boolean> {
  yield* put(stepReached('canceling'));
  try {
    const answer = yield* request<Answer<'planCancelled'>>({
      method: 'DELETE',
      url: '/subscription/cancel',
    });
    yield* put(
      userChanged({
        subscriptionTypeId: null,
        subscriptionCanceled: true,
        subscriptionDateEnd: answer.access_ends,
      }),
    );
    yield* put(stepReached('canceled'));
    return true;
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
    yield* put(stepReached('confirm'));
    return false;
  } finally {
    yield* put(resourcesChanged('/api/subscription'));
  }
}

function* offerCancellation(): SagaGenerator<void> {
  if (!(yield* requireUser())) return;
  // The plan may have renewed, or entered its grace, since the user was read.
  yield* refreshUser();
  const user = yield* currentUser();
  if (!user) return;
  const active = user.subscriptionTypeId !== null && !user.subscriptionCanceled;
  yield* put(stepReached(active ? 'confirm' : 'none'));
  const modal = yield* fork(() => openModal({ kind: 'cancelSubscription' }));
  if (!active) return;
  for (;;) {
    const { confirmed } = yield* race({
      confirmed: take(cancellationConfirmed),
      closed: join(modal),
    });
    if (!confirmed || (yield* cancelPlan())) return;
  }
}

export const subscriptionFeature = defineFeature({
  slice,
  needs: [sessionFeature, modalsFeature, toastsFeature],
  *saga(): Generator {
    yield* takeLeading(cancellationAsked, offerCancellation);
  },
});
