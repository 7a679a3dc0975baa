import type { ModalOutcome, ModalRequest } from '@houselights/contracts/modals';
import type { Action } from 'redux';
import {
  call,
  cancelled,
  put,
  race,
  select,
  take,
  takeEvery,
  type SagaGenerator,
} from 'typed-redux-saga';
import { navigate, navigationFeature, pageLeft } from '../navigation';
import { defineFeature } from '../store';
import { modalEnded, modalRequested, modalsSlice } from './slice';

/** Queues a modal and waits for its outcome. Cancelling the saga, as a `race` does, closes it. */
export function* openModal(request: ModalRequest): SagaGenerator<ModalOutcome> {
  const requested = modalRequested(request);
  const { id } = requested.payload;
  const endsIt = (action: Action): boolean => modalEnded.match(action) && action.payload.id === id;
  try {
    yield* put(requested);
    return (yield* take<ReturnType<typeof modalEnded>>(endsIt)).payload.outcome;
  } finally {
    if (yield* cancelled()) yield* put(modalEnded({ id, outcome: 'skip' }));
  }
}

/** Says that the user has no access to the thing, and goes home when that is closed. */
export function* refuseAccess(what: string): SagaGenerator<void> {
  const modal = call(() => openModal({ kind: 'inaccessible', props: { what } }));
  const { left } = yield* race({ left: take(pageLeft), closed: modal });
  if (!left) yield* navigate('/');
}

/** A modal belongs to the page that opened it. */
function* skipAll(): Generator {
  for (const { id } of (yield* select(modalsFeature.select)).queue) {
    yield* put(modalEnded({ id, outcome: 'skip' }));
  }
}

export const modalsFeature = defineFeature({
  slice: modalsSlice,
  needs: [navigationFeature],
  *saga() {
    yield* takeEvery(pageLeft, skipAll);
  },
});
